ui_sources += files('board-input.c', 'key-layouts.c', 'key-repeat.c')
