test(
  'guide-text',
  executable(
    'test-guide',
    'test-guide.c',
    guide_text_sources,
    ui_bundle,
    include_directories: guide_inc,
    dependencies: [core_dep, adwaita_dep],
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'core',
)
