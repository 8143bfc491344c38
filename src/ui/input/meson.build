ui_sources += files('board-input.c', 'click-filter.c', 'key-layouts.c', 'key-repeat.c')
