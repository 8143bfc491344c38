ui_sources += files(
  'browser-audience.c',
  'browser-parts.c',
  'browser-tiles.c',
  'browser-view.c',
  'site-sound.c',
  'site.c',
)
