test(
  'levels',
  executable('test-levels', 'test-levels.c', dependencies: store_dep),
  env: test_env,
  suite: 'unit',
  timeout: 120,
)
