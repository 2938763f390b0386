ui_sources += files(
  'tallage-cell-view.c',
  'tallage-sheet-bar.c',
  'tallage-sheet-heading.c',
  'tallage-sheet-line.c',
  'tallage-sheet-view.c',
)

ui_resources += [
  'sheet/sheet.css',
  'sheet/tallage-cell-view.ui',
  'sheet/tallage-sheet-bar.ui',
  'sheet/tallage-sheet-heading.ui',
  'sheet/tallage-sheet-view.ui',
]
