ui_sources += files('presets.c')
