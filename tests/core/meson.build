naive_dep = declare_dependency(
  link_with: static_library('llk-naive', 'boards.c', 'naive.c', dependencies: core_dep),
  dependencies: core_dep,
)

foreach name : ['rules', 'deal', 'solver', 'items', 'fuse']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: naive_dep)
  test(name, program, env: test_env, suite: 'unit', timeout: 300)
endforeach

benchmark(
  'engine',
  executable('bench-engine', 'bench-engine.c', dependencies: naive_dep),
  timeout: 900,
  verbose: true,
)
