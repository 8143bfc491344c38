ui_sources += files(
  'course-strip.c',
  'finding-list.c',
  'replay-actions.c',
  'replay-page.c',
  'speech.c',
  'timeline.c',
  'transport.c',
  'viewing.c',
)
ui_templates += ['replay/replay-page.ui']
