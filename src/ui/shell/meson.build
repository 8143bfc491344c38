ui_sources += files(
  'arena.c',
  'card-view.c',
  'celebration.c',
  'choices.c',
  'commentary.c',
  'earnings-button.c',
  'files.c',
  'leaving.c',
  'outgoing.c',
  'own-kind.c',
  'page.c',
  'place.c',
  'shell.c',
  'status-line.c',
  'tool.c',
  'undo-bar.c',
)
ui_templates += ['shell/card-view.ui']
