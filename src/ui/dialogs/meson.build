ui_sources += files(
  'free-play-dialog.c',
  'how-to-play-dialog.c',
  'messages.c',
  'parts.c',
  'preferences-dialog.c',
  'records-dialog.c',
  'sheet.c',
  'shortcuts-dialog.c',
)
