player_support_sources = files('describe.c', 'life.c', 'support.c')
player_support = static_library('player-support', player_support_sources, dependencies: store_dep)

foreach name : [
  'backup',
  'belongings',
  'damage',
  'disk',
  'formats',
  'kills',
  'races',
  'removed',
  'results',
  'store',
]
  test(
    'player-' + name,
    executable(
      'test-player-' + name,
      files('test-@0@.c'.format(name), 'disk.c'),
      link_with: player_support,
      dependencies: name in ['backup', 'belongings', 'races', 'removed'] ? game_dep : store_dep,
    ),
    depends: compiled_schema,
    env: test_env,
    protocol: 'tap',
    suite: ['unit', 'player'],
    timeout: 300,
  )
endforeach

executable(
  'make-player-fixture',
  'make-fixture.c',
  link_with: player_support,
  dependencies: game_dep,
)
benchmark(
  'player',
  executable('bench-player', 'bench.c', link_with: player_support, dependencies: store_dep),
)

if get_option('fuzzers')
  player_fuzz_args = ['-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all']

  # The store is compiled again, so that it carries the fuzzer's instrumentation.
  player_fuzzed = static_library(
    'player-fuzzed',
    player_sources + recovery_sources + version_1_sources + player_support_sources,
    c_args: player_fuzz_args,
    dependencies: [core_dep, gio_dep, sqlite_dep, zlib_dep],
  )
  foreach name : ['backup', 'database', 'version-1']
    executable(
      'fuzz-' + name,
      files('fuzz-@0@.c'.format(name), 'disk.c'),
      c_args: player_fuzz_args,
      link_args: player_fuzz_args,
      link_with: player_fuzzed,
      dependencies: [core_dep, gio_dep, sqlite_dep, zlib_dep],
    )
  endforeach
endif
