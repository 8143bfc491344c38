ui_sources += files('speaker.c')
