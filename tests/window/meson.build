ellipsis_spy = shared_module(
  'ellipsis-spy',
  'ellipsis-spy.c',
  dependencies: [dependency('pango', include_type: 'system'), dependency('dl')],
)

# It is also loaded into the game's launcher, which has no sanitizer.
stand_in_chooser = shared_module(
  'stand-in-chooser',
  'stand-in-chooser.c',
  c_args: '-fno-sanitize=all',
  link_args: '-fno-sanitize=all',
  dependencies: adwaita_dep,
)

# Each has a desktop of its own, so they can run side by side. The first suite has the game's
# main paths, and is short enough for build-aux/test.
window_tests = {
  'window': [
    'keyboard',
    'play',
    'languages',
    'files',
    'saves',
    'modes',
    'pause',
    'words',
    'screen_reader',
    'desktop',
    'invitation',
  ],
  'features': [
    'narrow',
    'photos',
    'ghost',
    'word_files',
    'word_mistakes',
    'word_tiles',
    'replay',
    'special',
    'race',
    'side_by_side',
    'side_by_side_touch',
    'removed',
    'backups',
    'looks',
    'screen',
    'view',
    'hands',
    'touch',
    'dialogs',
    'pace',
    'map',
    'collection',
    'places',
    'editor',
    'your_own',
    'order',
    'own_races',
    'class_words',
    'report',
    'sound',
    'music',
    'room',
    'awake',
    'room_screen',
  ],
  'monkey': ['monkey', 'seed'],
}

# The longest start first, so that none is left to run alone at the end.
longest = ['monkey', 'room', 'race', 'narrow', 'side_by_side', 'room_screen', 'screen', 'places']

foreach suite, names : window_tests
  foreach name : names
    test(
      'window-' + name.replace('_', '-'),
      python,
      args: [files('test_@0@.py'.format(name)), game, cli],
      depends: [ellipsis_spy, stand_in_chooser, headless_player, translations, compiled_schema],
      env: test_env,
      suite: suite,
      priority: name in longest ? 2 : 1,
      timeout: 600,
    )
  endforeach
endforeach
