player_sources = files(
  'change.c',
  'database.c',
  'days.c',
  'deal-marks.c',
  'folder.c',
  'game-rows.c',
  'games.c',
  'journals.c',
  'lines.c',
  'notices.c',
  'progress.c',
  'records.c',
  'saver.c',
  'schema.c',
  'setup.c',
  'store.c',
  'things.c',
)

store_sources += player_sources
