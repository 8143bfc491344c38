word_file_sources = files(
  'cell-text.c',
  'columns.c',
  'dividers.c',
  'evidence.c',
  'export.c',
  'pairs.c',
  'scripts.c',
  'word-file.c',
  'word-records.c',
  'words.c',
)

store_sources += [word_file_sources, files('built-in.c', 'languages.c', 'senses.c', 'tile-text.c'), words_resources]
