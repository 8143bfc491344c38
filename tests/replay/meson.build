test(
  'replay',
  executable('test-replay', 'test-replay.c', dependencies: table_dep),
  depends: compiled_schema,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 300,
)
