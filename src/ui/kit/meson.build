ui_sources += files(
  'announcer.c',
  'catalogue.c',
  'click-filter.c',
  'compat.c',
  'instant-switch.c',
  'key-layouts.c',
  'key-repeat.c',
  'language.c',
  'messages.c',
  'scroll-steps.c',
  'sheet.c',
  'shorthand.c',
)
