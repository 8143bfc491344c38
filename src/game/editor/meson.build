game_sources += files('check.c', 'design.c', 'editor.c', 'flaws.c', 'own-boards.c')
