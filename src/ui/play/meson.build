ui_sources += files('guidance.c', 'play-actions.c', 'play-page.c', 'scoreboard.c', 'tool-bar.c')
ui_templates += ['play/play-page.ui', 'play/scoreboard.ui']
