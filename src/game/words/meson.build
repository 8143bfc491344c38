game_sources += files('drafts.c', 'bookmark.c', 'look-alikes.c', 'misses.c', 'rounds.c', 'word-sides.c', 'word-layout.c', 'word-lists.c')
game_sources += files('list-edit.c', 'origins.c', 'turns.c', 'word-review.c')
