store_sources += files(
  'envelope.c',
  'key-reader.c',
  'progress.c',
  'records.c',
  'saved-game.c',
  'setup.c',
  'storage.c',
)
