foreach name : ['chart', 'file-names', 'sheet', 'sheet-cursor']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', 'report-fixture.c', dependencies: report_dep),
    env: test_env,
    suite: 'report',
  )
endforeach
