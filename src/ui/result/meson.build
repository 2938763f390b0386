ui_sources += files(
  'tallage-result-page.c',
  'tallage-result-table.c',
)

ui_resources += [
  'result/tallage-result-page.ui',
]
