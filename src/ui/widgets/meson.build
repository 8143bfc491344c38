ui_sources += files(
  'canvas.c',
  'column.c',
  'example-board.c',
  'figure.c',
  'fit-bin.c',
  'flat-bin.c',
  'goal.c',
  'illustration.c',
  'keepsake.c',
  'layout-preview.c',
  'options-sheet.c',
  'ordered-box.c',
  'rank-badge.c',
  'rank-view.c',
  'review-list.c',
  'seat-look.c',
  'slide-diagram.c',
  'stars.c',
  'tile-set-sample.c',
  'trait-sample.c',
)

subdir('rows')
