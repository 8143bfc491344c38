ui_sources += files('board-input.c', 'double-click.c', 'key-layouts.c', 'key-repeat.c')
