table_sources = files(
  'json-list.c',
  'number-format.c',
  'package.c',
  'sheets.c',
  'tab-text.c',
  'workbook.c',
)

store_sources += table_sources
