# The tests of the other layers use this too.
random_game_dep = declare_dependency(
  link_with: static_library('random-game', 'random-game.c', dependencies: core_dep),
  include_directories: include_directories('.'),
  dependencies: core_dep,
)

core_tests = [
  'properties',
]

foreach name : core_tests
  test(
    name,
    executable(f'test-@name@', f'test-@name@.c', dependencies: [random_game_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
  )
endforeach
