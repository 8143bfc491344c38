ui_sources += files(
  'application.c',
  'content.c',
  'daily-mark.c',
  'header.c',
  'incoming.c',
  'openers.c',
  'own-kinds.c',
  'page-actions.c',
  'page-table.c',
  'problem-bar.c',
  'renderer.c',
  'theme.c',
  'warm-up.c',
  'window-actions.c',
  'window.c',
)
ui_templates += ['app/content.ui', 'app/header.ui']

blank_theme = gnome.compile_resources(
  'blank-theme',
  'blank-theme.gresource.xml',
  c_name: 'llk_blank_theme',
  extra_args: '--manual-register',
)
