test(
  'pictures',
  executable('test-pictures', 'test-pictures.c', dependencies: [glib_dep, rsvg_dep, cairo_dep, m_dep]),
  env: test_env,
  suite: 'unit',
  timeout: 120,
)

foreach name : ['faces', 'music', 'picture-cache']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: ui_dep),
    env: test_env,
    suite: 'unit',
    timeout: 300,
  )
endforeach
