ui_sources += files(
  'own-dialog.c',
  'own-row.c',
  'own-section.c',
  'racing.c',
  'removed-dialog.c',
  'rename-dialog.c',
)
ui_templates += [
  'own/own-dialog.ui',
  'own/own-row.ui',
  'own/own-section.ui',
  'own/removed-dialog.ui',
]
