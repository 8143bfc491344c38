foreach name : ['disk', 'formats', 'kills']
  test(
    'player-' + name,
    executable(
      'test-player-' + name,
      files('test-@0@.c'.format(name), 'disk.c', 'opening.c'),
      link_args: ['-Wl,--wrap=fsync', '-Wl,--wrap=fclose'],
      dependencies: table_dep,
    ),
    depends: compiled_schema,
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

if get_option('fuzzers')
  player_fuzz_args = ['-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all']
  player_fuzzers = {
    'saved-game': '&llk_saved_game_format',
    'small-formats': '&llk_records_format,&llk_progress_format,&llk_current_mode_format',
  }

  # The readers are compiled again, so that they carry the fuzzer's instrumentation.
  foreach name, formats : player_fuzzers
    executable(
      'fuzz-' + name,
      files('fuzz-formats.c', 'opening.c') + player_format_sources,
      c_args: player_fuzz_args + ['-DFUZZED_FORMATS=' + formats],
      link_args: player_fuzz_args,
      dependencies: [core_dep, gio_dep],
    )
  endforeach
endif
