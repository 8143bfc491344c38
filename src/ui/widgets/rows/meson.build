ui_sources += files(
  'board-form.c',
  'choice-row.c',
  'control.c',
  'gallery.c',
  'number-row.c',
  'switch-row.c',
  'time-limit.c',
  'topic-row.c',
  'volume-row.c',
)
ui_templates += [
  'widgets/rows/board-form.ui',
  'widgets/rows/choice-row.ui',
  'widgets/rows/gallery.ui',
  'widgets/rows/number-row.ui',
  'widgets/rows/switch-row.ui',
  'widgets/rows/volume-row.ui',
]
