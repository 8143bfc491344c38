party_sources = files('bot.c', 'party.c', 'peer.c', 'small-site.c', 'wire.c')
party_dep = declare_dependency(
  link_with: static_library('party', party_sources, dependencies: net_dep),
  dependencies: net_dep,
)

foreach name : [
  'agreement',
  'bad-guests',
  'bad-hosts',
  'exchanges',
  'forms',
  'pause',
  'order',
  'places',
  'rejoin',
  'report',
  'room',
  'sockets',
  'stalls',
  'web',
  'words',
]
  test(
    'net-' + name,
    executable('test-net-' + name, 'test-@0@.c'.format(name), dependencies: party_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

# A host or guest with no window, for other tests to race against.
headless_player = executable('headless', 'headless.c', dependencies: party_dep)

benchmark(
  'room',
  executable('bench-room', 'bench-room.c', dependencies: party_dep),
  args: headless_player,
  timeout: 120,
)

if get_option('fuzzers')
  net_fuzz_args = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all']

  # The two layers are compiled again, so that they carry the fuzzer's instrumentation.
  net_fuzz_lib = static_library(
    'net-fuzz',
    net_sources + party_sources + game_sources + files('../../src/store/json-syntax.c'),
    c_args: net_fuzz_args + '-fsanitize=fuzzer-no-link',
    dependencies: net_deps,
  )
  foreach name : ['beacon', 'guest', 'host', 'web']
    executable(
      'fuzz-' + name,
      'fuzz-@0@.c'.format(name),
      c_args: net_fuzz_args + '-fsanitize=fuzzer',
      link_args: net_fuzz_args + '-fsanitize=fuzzer',
      link_with: net_fuzz_lib,
      dependencies: net_deps,
    )
  endforeach
endif
