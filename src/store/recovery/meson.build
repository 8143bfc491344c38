recovery_sources = files(
  'image.c',
  'losses.c',
  'merge-games.c',
  'merge-things.c',
  'merge.c',
  'pages.c',
  'repair.c',
  'salvage.c',
)

store_sources += recovery_sources
