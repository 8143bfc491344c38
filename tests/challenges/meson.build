foreach name : ['text', 'race']
  test(
    'challenges-' + name,
    executable('test-challenges-' + name, 'test-@0@.c'.format(name), dependencies: table_dep),
    depends: compiled_schema,
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

if get_option('fuzzers')
  challenge_fuzz_args = ['-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all']

  # The reader is compiled again, so that it carries the fuzzer's instrumentation.
  executable(
    'fuzz-challenge',
    files('fuzz-challenge.c') + challenge_sources,
    c_args: challenge_fuzz_args,
    link_args: challenge_fuzz_args,
    dependencies: store_dep,
  )
endif
