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

subdir('core')
subdir('store')
subdir('history')
subdir('report')
subdir('cli')
subdir('window')
