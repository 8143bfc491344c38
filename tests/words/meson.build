test(
  'words-reading',
  executable('test-words-reading', 'test-reading.c', 'reading.c', dependencies: store_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)

foreach name : ['encodings', 'guessing', 'sharing']
  test(
    'words-' + name,
    executable('test-words-' + name, 'test-@0@.c'.format(name), 'reading.c', dependencies: store_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 120,
  )
endforeach

test(
  'words-mistakes',
  executable('test-words-mistakes', 'test-mistakes.c', dependencies: table_dep),
  depends: compiled_schema,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)

test(
  'words-origins',
  executable('test-words-origins', 'test-origins.c', dependencies: table_dep),
  depends: compiled_schema,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)

test(
  'words-turns',
  executable('test-words-turns', 'test-turns.c', dependencies: table_dep),
  depends: compiled_schema,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)

test(
  'words-rounds',
  executable('test-words-rounds', 'test-rounds.c', dependencies: table_dep),
  depends: compiled_schema,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 300,
)

test(
  'words-boards',
  executable('test-words-boards', 'test-boards.c', dependencies: game_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)

test(
  'words-tile-text',
  executable('test-words-tile-text', 'test-tile-text.c', dependencies: store_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)

if get_option('fuzzers')
  word_fuzz_args = ['-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all']

  # The reader is compiled again, so that it carries the fuzzer's instrumentation.
  foreach name : ['json-list', 'word-file', 'workbook']
    executable(
      'fuzz-' + name,
      files('fuzz-@0@.c'.format(name), 'reading.c') + reader_sources,
      c_args: word_fuzz_args,
      link_args: word_fuzz_args,
      dependencies: [core_dep, gio_dep, m_dep, format_deps, dependency('libarchive')],
    )
  endforeach
endif
