ui_sources += files('catalogue.c', 'page-actions.c', 'window-actions.c')
