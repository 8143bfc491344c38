player_model = static_library(
  'player-model',
  files('curve.c', 'player-model.c'),
  dependencies: [store_dep, m_dep],
)

foreach name : ['levels', 'curve', 'variety']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      link_with: player_model,
      dependencies: store_dep,
    ),
    env: test_env,
    suite: 'unit',
    timeout: 120,
  )
endforeach

simulate = executable('simulate', 'simulate.c', link_with: player_model, dependencies: store_dep)
run_target('simulate-levels', command: simulate)
run_target(
  'tune-levels',
  command: [simulate, '--write', meson.project_source_root() / 'data' / 'levels'],
)
