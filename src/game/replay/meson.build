game_sources += files('dead-end.c', 'narration.c', 'playback.c', 'recording.c', 'review.c')
