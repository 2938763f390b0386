ui_sources += files(
  'tallage-final-page.c',
  'tallage-standings-list.c',
  'tallage-track-step.c',
)

ui_resources += [
  'final/tallage-final-page.ui',
]
