ui_sources += files(
  'list-preview.c',
  'list-text.c',
  'own-words.c',
  'pair-tiles.c',
  'playing.c',
  'word-games.c',
  'word-opener.c',
  'words-dialog.c',
)
ui_templates += ['words/list-preview.ui', 'words/list-text.ui', 'words/words-dialog.ui']
