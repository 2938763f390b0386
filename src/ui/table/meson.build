ui_sources += files(
  'tallage-table-seat.c',
  'tallage-table-view.c',
  'tallage-zoom-grid.c',
)

ui_resources += [
  'table/table.css',
  'table/tallage-table-seat.ui',
  'table/tallage-table-view.ui',
]
