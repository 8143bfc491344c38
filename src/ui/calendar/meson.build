ui_sources += files('calendar-dialog.c', 'date-names.c', 'day-button.c')
ui_templates += ['calendar/calendar-dialog.ui']
