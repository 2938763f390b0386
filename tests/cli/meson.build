cli_env = test_env
cli_env.set('TALLAGE_CLI', tallage_cli.full_path())
cli_env.set('TALLAGE_REFERENCE_GAMES', get_option('reference_games'))

skip_args = ['-c', 'print("skipped: the reference_games option is not set"); raise SystemExit(77)']

foreach name : ['conformance', 'released', 'score']
  skipped = name == 'conformance' and get_option('reference_games') == ''
  test(
    name,
    system_python,
    args: skipped ? skip_args : [pytest_args, files(f'test_@name@.py')],
    env: cli_env,
    depends: tallage_cli,
    suite: 'cli',
    timeout: 300,
  )
endforeach
