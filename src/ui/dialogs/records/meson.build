ui_sources += files(
  'best-row.c',
  'record-line.c',
  'record-list.c',
  'record-row.c',
  'records-dialog.c',
)
ui_templates += ['dialogs/records/record-row.ui', 'dialogs/records/records-dialog.ui']
