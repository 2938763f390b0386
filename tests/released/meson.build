test(
  'released-library',
  executable('test-library', 'test-library.c', dependencies: store_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'store',
)
