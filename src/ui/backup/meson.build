ui_sources += files('backups.c', 'progress.c', 'quitting.c')
