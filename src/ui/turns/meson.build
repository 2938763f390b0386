ui_sources += files(
  'tallage-track-view.c',
  'tallage-turn-bar.c',
)
