challenge_sources = files('challenge.c', 'contents.c', 'payload.c', 'wrapping.c')

store_sources += challenge_sources
