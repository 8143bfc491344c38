test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'fatal-warnings',
    'GIO_USE_VFS': 'local',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': 'en',
    'PYTHONDONTWRITEBYTECODE': '1',
  },
)

# The distribution's interpreter comes first: it is the one with the AT-SPI bindings.
python = find_program('/usr/bin/python3', 'python3')

subdir('core')
subdir('game')
subdir('editor')
subdir('race')
subdir('replay')
subdir('net')
subdir('player')
subdir('boards')
subdir('words')
subdir('report')
subdir('challenges')
subdir('cli')
subdir('levels')
subdir('photos')
subdir('pictures')
subdir('scenery')
subdir('site')
subdir('view')
subdir('seats')
subdir('window')
subdir('speed')
subdir('packaging')
subdir('checks')
