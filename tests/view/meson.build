foreach name : ['head-start', 'launch', 'view']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: ui_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
  )
endforeach
