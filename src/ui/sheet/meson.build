ui_sources += files(
  'tallage-sheet-view.c',
)
