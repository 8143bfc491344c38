ui_sources += files('music-stream.c', 'music.c', 'pieces.c', 'pulse.c', 'speaker.c', 'zither.c')
