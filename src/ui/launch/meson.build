ui_sources += files('head-start.c', 'renderer.c', 'theme.c')

blank_theme = gnome.compile_resources(
  'blank-theme',
  'blank-theme.gresource.xml',
  c_name: 'llk_blank_theme',
  extra_args: '--manual-register',
)
