word_file_sources = files(
  'brackets.c',
  'cards.c',
  'cell-text.c',
  'column-names.c',
  'columns.c',
  'dividers.c',
  'evidence.c',
  'export.c',
  'pairs.c',
  'profile.c',
  'readings.c',
  'script-change.c',
  'scripts.c',
  'table.c',
  'word-file.c',
  'word-records.c',
  'words.c',
)

store_sources += [word_file_sources, files('built-in.c', 'languages.c', 'senses.c', 'tile-text.c'), words_resources]
