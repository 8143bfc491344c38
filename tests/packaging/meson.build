# The other tests of this folder need more than a build, so .ci/run starts them.
test(
  'desktop-files',
  python,
  args: [
    files('test_desktop_files.py'),
    desktop_entry,
    metainfo,
    mime_type,
    schema,
    meson.project_version(),
  ],
  env: test_env,
  suite: 'unit',
  timeout: 120,
)

test(
  'fallback-font',
  python,
  args: files('test_font.py'),
  env: test_env,
  suite: 'unit',
  timeout: 120,
)
