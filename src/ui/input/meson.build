ui_sources += files(
  'board-input.c',
  'click-filter.c',
  'instant-switch.c',
  'key-layouts.c',
  'key-repeat.c',
)
