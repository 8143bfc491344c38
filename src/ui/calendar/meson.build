ui_sources += files('calendar.c', 'day-button.c')
ui_templates += ['calendar/calendar.ui']
