test(
  'pictures',
  executable('test-pictures', 'test-pictures.c', dependencies: [glib_dep, rsvg_dep, cairo_dep, m_dep]),
  env: test_env,
  suite: 'unit',
  timeout: 120,
)
