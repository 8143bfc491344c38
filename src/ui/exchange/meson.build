ui_sources += files('board-exchange.c')
