foreach name : ['store']
  test(
    'player-' + name,
    executable('test-player-' + name, files('test-@0@.c'.format(name), 'support.c'), dependencies: store_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach
