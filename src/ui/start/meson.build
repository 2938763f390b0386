ui_sources += files(
  'tallage-start-page.c',
)

ui_resources += [
  'start/tallage-start-page.ui',
]
