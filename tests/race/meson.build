track_dep = declare_dependency(
  link_with: static_library('track', 'series.c', 'track.c', dependencies: game_dep),
  dependencies: game_dep,
)

foreach name : ['balance', 'computer', 'driver', 'guessing', 'names', 'results', 'rules', 'setup', 'side-by-side', 'special', 'things']
  test(
    'race-' + name,
    executable('test-race-' + name, 'test-@0@.c'.format(name), dependencies: track_dep),
    depends: compiled_schema,
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

run_target(
  'simulate-races',
  command: executable('simulate', 'simulate.c', dependencies: track_dep),
)
