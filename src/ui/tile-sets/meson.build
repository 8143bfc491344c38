ui_sources += files(
  'faces.c',
  'mahjong.c',
  'picture-cache.c',
  'pictures.c',
  'svg.c',
  'tile-set.c',
  'tile-sets.c',
  'word-text.c',
)
