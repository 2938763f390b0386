ui_sources += files(
  'tallage-export-dialog.c',
)
