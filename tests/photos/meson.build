photo_samples = static_library('photo-samples', 'samples.c', dependencies: ui_dep)

foreach name, link_args : {
  'store': ['-Wl,--wrap=llk_store_set_part'],
  'cards': [],
  'formats': ['-Wl,--wrap=gdk_pixbuf_loader_new_with_mime_type'],
  'import': [],
  'likeness': [],
}
  test(
    'photos-' + name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      link_with: photo_samples,
      link_args: link_args,
      dependencies: ui_dep,
    ),
    env: test_env,
    suite: 'unit',
    timeout: 300,
  )
endforeach

benchmark(
  'photos',
  executable('bench-photos', 'bench-photos.c', link_with: photo_samples, dependencies: ui_dep),
  timeout: 600,
)
