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
  'dialogs/rows/board-form.ui',
  'dialogs/rows/choice-row.ui',
  'dialogs/rows/gallery.ui',
  'dialogs/rows/number-row.ui',
  'dialogs/rows/switch-row.ui',
  'dialogs/rows/volume-row.ui',
]
