foreach name : ['check', 'editor']
  test(
    'editor-' + name,
    executable('test-editor-' + name, 'test-@0@.c'.format(name), dependencies: table_dep),
    depends: compiled_schema,
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach
