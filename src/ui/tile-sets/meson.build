ui_sources += files('pictures.c')
