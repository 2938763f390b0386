ui_sources += files(
  'tallage-guide-dialog.c',
)
