ui_sources += files(
  'free-play-dialog.c',
  'how-to-play-dialog.c',
  'messages.c',
  'options-sheet.c',
  'preferences-dialog.c',
  'race-dialog.c',
  'sheet.c',
  'shortcuts-dialog.c',
  'strengths.c',
)
ui_templates += [
  'dialogs/free-play-dialog.ui',
  'dialogs/how-to-play-dialog.ui',
  'dialogs/preferences-dialog.ui',
  'dialogs/race-dialog.ui',
  'dialogs/shortcuts-dialog.ui',
]

subdir('calendar')
subdir('rows')
subdir('records')
