ui_sources += files(
  'album.c',
  'image-format.c',
  'import.c',
  'likeness.c',
  'omission.c',
  'photo-set.c',
  'photo.c',
  'scan.c',
  'shrink.c',
)
