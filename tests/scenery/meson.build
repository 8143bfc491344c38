foreach name : ['route', 'scenes']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: ui_dep),
    env: test_env,
    suite: 'unit',
    timeout: 300,
  )
endforeach
