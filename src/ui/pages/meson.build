ui_sources += files(
  'bars.c',
  'commentary.c',
  'play-view.c',
  'problem-bar.c',
  'scoreboard.c',
  'screens.c',
  'status-line.c',
)
