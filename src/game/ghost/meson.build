game_sources += files('ghost-race.c', 'ghost.c')
