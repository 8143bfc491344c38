game_sources += files('place.c', 'rounds.c', 'sides.c', 'word-layout.c', 'word-lists.c')
