test(
  'report',
  executable(
    'test-report',
    'test-report.c',
    '../race/track.c',
    '../player/disk.c',
    link_with: player_support,
    dependencies: game_dep,
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)
