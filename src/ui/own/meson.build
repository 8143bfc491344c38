ui_sources += files(
  'kinds.c',
  'own-dialog.c',
  'own-kind.c',
  'own-row.c',
  'own-section.c',
  'racing.c',
  'removed-dialog.c',
  'rename-dialog.c',
  'undo-bar.c',
)
ui_templates += ['own/own-dialog.ui', 'own/own-row.ui', 'own/own-section.ui', 'own/removed-dialog.ui']
