player_format_sources = files(
  'envelope.c',
  'key-reader.c',
  'progress.c',
  'records.c',
  'saved-game.c',
  'setup.c',
)

store_sources += player_format_sources + files('storage.c', 'writer.c')
