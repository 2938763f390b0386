# The tests of the other layers use this too.
random_game_dep = declare_dependency(
  link_with: static_library('random-game', 'random-game.c', dependencies: core_dep),
  include_directories: include_directories('.'),
  dependencies: core_dep,
)

notation = static_library('notation', 'notation.c', dependencies: core_dep)

core_tests = [
  'box',
  'change',
  'clock',
  'draft',
  'explanation',
  'game',
  'kind',
  'number-cursor',
  'properties',
  'ruleset',
  'scoring',
  'setup',
  'standings',
  'track',
  'turns',
  'what-if',
]

foreach name : core_tests
  test(
    name,
    executable(f'test-@name@', f'test-@name@.c', link_with: notation, dependencies: random_game_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
  )
endforeach
