ui_sources += files('drawings.c', 'shorthand.c')
