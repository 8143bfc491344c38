test(
  'view',
  executable('test-view', 'test-view.c', link_with: ui_lib, dependencies: [game_dep, adwaita_dep, m_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)
