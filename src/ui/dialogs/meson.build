ui_sources += files(
  'free-play-dialog.c',
  'how-to-play-dialog.c',
  'preferences-dialog.c',
  'shortcuts-dialog.c',
)
ui_templates += [
  'dialogs/free-play-dialog.ui',
  'dialogs/how-to-play-dialog.ui',
  'dialogs/preferences-dialog.ui',
  'dialogs/shortcuts-dialog.ui',
]
