ui_sources += files(
  'boards-kind.c',
  'design-grid.c',
  'design-options.c',
  'design-tools.c',
  'editor-dialog.c',
  'paint-design.c',
  'start-dialog.c',
)
ui_templates += ['editor/design-options.ui', 'editor/editor-dialog.ui', 'editor/start-dialog.ui']
