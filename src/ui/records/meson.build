ui_sources += files(
  'category-phrases.c',
  'collection-pages.c',
  'entry-row.c',
  'record-book.c',
  'record-line.c',
  'record-list.c',
  'record-row.c',
  'records-page.c',
  'records.c',
  'result-lists.c',
  'shelf.c',
  'time-chart.c',
)
ui_templates += ['records/record-row.ui', 'records/records-page.ui']
