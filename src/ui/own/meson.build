ui_sources += files('kinds.c', 'own-dialog.c', 'own-row.c', 'own-section.c', 'racing.c', 'rename-dialog.c')
ui_templates += ['own/own-dialog.ui', 'own/own-row.ui', 'own/own-section.ui']
