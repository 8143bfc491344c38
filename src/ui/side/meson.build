ui_sources += files(
  'half.c',
  'hands-look.c',
  'line-up.c',
  'players-dialog.c',
  'side-keys.c',
  'side-page.c',
)
