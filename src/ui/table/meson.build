ui_sources += files(
  'tallage-table-view.c',
)
