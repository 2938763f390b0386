ui_sources += files(
  'tallage-history-page.c',
)
