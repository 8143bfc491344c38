ui_sources += files(
  'board-view.c',
  'effect-frames.c',
  'effects.c',
  'geometry.c',
  'paint-line.c',
  'paint-tile.c',
  'palette.c',
  'tile-art.c',
  'tile-button.c',
  'tile-grid.c',
  'tracking.c',
)
