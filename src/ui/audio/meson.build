ui_sources += files('music-stream.c', 'music.c', 'pieces.c', 'speaker.c', 'zither.c')
