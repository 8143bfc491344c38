version_1_sources = files('envelope.c', 'game-file.c', 'import.c', 'key-reader.c', 'small-files.c')

store_sources += version_1_sources
