# A session on a clock that the test turns.
table_dep = declare_dependency(
  link_with: static_library('table', 'table.c', dependencies: game_dep),
  include_directories: include_directories('.'),
  dependencies: game_dep,
)

foreach name : [
  'advice',
  'collection',
  'daily',
  'history',
  'journey',
  'log',
  'modes',
  'pace',
  'phrases',
  'play',
  'progress',
  'results',
  'searches',
  'session',
]
  test(
    'game-' + name,
    executable('test-game-' + name, 'test-@0@.c'.format(name), dependencies: table_dep),
    depends: compiled_schema,
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach
