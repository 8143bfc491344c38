ui_sources += files(
  'card-view.c',
  'celebration.c',
  'commentary.c',
  'figure.c',
  'guidance.c',
  'header.c',
  'page-table.c',
  'page.c',
  'play-actions.c',
  'play-page.c',
  'problem-bar.c',
  'scoreboard.c',
  'status-line.c',
  'tool-bar.c',
  'tool.c',
)
ui_templates += [
  'pages/card-view.ui',
  'pages/header.ui',
  'pages/play-page.ui',
  'pages/scoreboard.ui',
]
