ui_sources += files('calendar.c', 'date-names.c', 'day-button.c')
ui_templates += ['calendar/calendar.ui']
