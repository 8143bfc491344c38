foreach name : ['calls', 'check', 'commands', 'words', 'tables']
  test(
    'cli-' + name,
    python,
    args: [files('test_@0@.py'.format(name)), cli],
    depends: translations,
    env: test_env,
    suite: 'unit',
    timeout: 300,
  )
endforeach
