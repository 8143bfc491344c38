game_sources += files('marksheet.c', 'report-csv.c', 'reports.c', 'summary.c')
