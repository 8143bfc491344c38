ui_sources += files(
  'site-sound.c',
  'site.c',
)
