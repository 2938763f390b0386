ui_sources += files(
  'tallage-chart-view.c',
)

ui_resources += [
  'chart/chart.css',
  'chart/tallage-chart-view.ui',
]
