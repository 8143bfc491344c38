challenge_sources = files('challenge.c', 'payload.c', 'wrapping.c')

store_sources += challenge_sources
