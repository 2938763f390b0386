shelf = static_library('shelf', 'shelf.c', dependencies: store_dep)

foreach name : ['backup', 'catalog', 'people', 'statistics']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', link_with: shelf, dependencies: store_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'history',
    timeout: 120,
  )
endforeach
