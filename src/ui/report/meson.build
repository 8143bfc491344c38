ui_sources += files('most-missed.c', 'own-reports.c', 'report-dialog.c', 'report-rows.c')
ui_templates += ['report/report-dialog.ui']
