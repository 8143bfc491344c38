ui_sources += files('key-repeat.c')
