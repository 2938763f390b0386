ui_sources += files(
  'tallage-chart-view.c',
)
