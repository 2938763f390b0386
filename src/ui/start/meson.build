ui_sources += files(
  'tallage-start-page.c',
)
