ui_sources += files(
  'tallage-language.c',
  'tallage-preferences-dialog.c',
  'tallage-settings.c',
)

ui_resources += [
  'preferences/tallage-preferences-dialog.ui',
]
