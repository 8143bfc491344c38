foreach name : ['foreign', 'forms', 'no-converter', 'refusals', 'writing']
  test(
    'board-file-' + name,
    executable(
      'test-board-file-' + name,
      files('test-@0@.c'.format(name), 'reading.c'),
      dependencies: store_dep,
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 120,
  )
endforeach

if get_option('fuzzers')
  assert(cc.get_id() == 'clang', 'The fuzzers need clang')
  board_fuzz_args = ['-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all']

  # The reader is compiled again, so that it carries the fuzzer's instrumentation.
  executable(
    'fuzz-board-file',
    files('fuzz-board-file.c', 'reading.c') + reader_sources,
    c_args: board_fuzz_args,
    link_args: board_fuzz_args,
    dependencies: [core_dep, gio_dep, m_dep, format_deps],
  )
endif
