ui_sources += files(
  'canvas.c',
  'example-board.c',
  'illustration.c',
  'layout-preview.c',
  'shorthand.c',
  'slide-diagram.c',
  'stars.c',
  'tile-set-sample.c',
)
