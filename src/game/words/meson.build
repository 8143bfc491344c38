game_sources += files('drafts.c', 'place.c', 'rounds.c', 'sides.c', 'word-layout.c', 'word-lists.c')
