ui_sources += files(
  'tallage-about.c',
  'tallage-alert.c',
  'tallage-desktop.c',
  'tallage-dialog-stack.c',
  'tallage-dialog.c',
  'tallage-file-chooser.c',
  'tallage-narrow-bin.c',
  'tallage-shortcuts-dialog.c',
)

ui_resources += [
  'compat/compat.css',
]
