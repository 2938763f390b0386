gtk_under_test = dependency('gtk4', include_type: 'system')

probe = shared_module(
  'probe',
  'probe/probe.c',
  'probe/probe-tree.c',
  dependencies: [
    gtk_under_test,
    dependency('json-glib-1.0', include_type: 'system'),
  ],
)

# The distribution's Python has the GObject bindings, which another one on the path may lack.
system_python = find_program('/usr/bin/python3', 'python3')

window_env = environment({'TALLAGE_BUILD_DIR': meson.project_build_root()})
# A GTK from another prefix needs its own schemas and icons.
window_env.set('XDG_DATA_DIRS', gtk_under_test.get_variable('prefix') / 'share', '/usr/share')

window_tests = [
]

foreach name : window_tests
  test(
    name,
    system_python,
    args: ['-B', '-m', 'pytest', '-p', 'no:cacheprovider', files(f'test_@name@.py')],
    env: window_env,
    depends: probe,
    suite: 'window',
    priority: 1,
    timeout: 600,
  )
endforeach
