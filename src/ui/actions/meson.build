ui_sources += files('catalogue.c', 'window-actions.c')
