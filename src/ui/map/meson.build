ui_sources += files('level-map-dialog.c')
