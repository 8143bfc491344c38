ui_sources += files(
  'category-phrases.c',
  'entry-row.c',
  'record-line.c',
  'record-list.c',
  'record-row.c',
  'records-dialog.c',
  'records-page.c',
  'result-lists.c',
  'time-chart.c',
)
ui_templates += [
  'dialogs/records/record-row.ui',
  'dialogs/records/records-dialog.ui',
  'dialogs/records/records-page.ui',
]
