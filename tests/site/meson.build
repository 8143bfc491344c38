foreach name : ['language', 'site']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [ui_dep, rsvg_dep]),
    depends: translations,
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 120,
  )
endforeach
