ui_sources += files(
  'combo-meter.c',
  'guidance.c',
  'play-actions.c',
  'play-page.c',
  'scoreboard.c',
  'time-rail.c',
  'tool-bar.c',
)
ui_templates += ['play/play-page.ui', 'play/scoreboard.ui']
