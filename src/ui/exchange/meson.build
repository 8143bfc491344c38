ui_sources += files('files.c', 'incoming.c', 'openers.c', 'outgoing.c')
