foreach name : ['fairness', 'pages', 'secrets']
  test(
    'seats-' + name,
    executable(
      'test-seats-' + name,
      'test-@0@.c'.format(name),
      'page.c',
      include_directories: '../net',
      dependencies: [party_dep, ui_dep],
    ),
    env: test_env,
    depends: translations,
    protocol: 'tap',
    suite: 'unit',
    timeout: 120,
  )
endforeach
