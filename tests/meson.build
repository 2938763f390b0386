test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'GSETTINGS_BACKEND': 'memory',
    'LANGUAGE': '',
    'LC_ALL': 'C.UTF-8',
  },
)

# G_TEST_OPTION_ISOLATE_DIRS leaks, which only the slow unwinder can tell from a leak of ours.
isolating_env = test_env
isolating_env.append('ASAN_OPTIONS', 'fast_unwind_on_malloc=0:malloc_context_size=8')

# The distribution's Python has the GObject bindings, which another one on the path may lack.
system_python = find_program('/usr/bin/python3', 'python3')
pytest_args = ['-B', '-m', 'pytest', '-p', 'no:cacheprovider']

subdir('core')
subdir('store')
subdir('history')
subdir('report')
subdir('guide')
subdir('cli')
subdir('fuzz')
subdir('released')
subdir('window')
subdir('project')
subdir('bench')
