ui_sources += files('own-words.c', 'playing.c', 'word-games.c', 'word-opener.c', 'words-dialog.c')
ui_templates += ['words/words-dialog.ui']
