ui_sources += files('record-line.c', 'record-list.c', 'record-row.c', 'records-dialog.c')
ui_templates += ['dialogs/records/record-row.ui', 'dialogs/records/records-dialog.ui']
