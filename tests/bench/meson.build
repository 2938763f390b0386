alias_target(
  'bench-programs',
  executable(
    'empty-window',
    'empty-window.c',
    dependencies: dependency('libadwaita-1', include_type: 'system'),
  ),
  executable('rescore', 'rescore.c', dependencies: store_dep),
  tallage_cli,
  probe,
  gtk_schemas,
  runtime_data,
)
