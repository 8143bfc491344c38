ui_sources += files('challenge-dialog.c', 'challenge-opener.c', 'ghost-actions.c')
ui_templates += ['ghost/challenge-dialog.ui']
