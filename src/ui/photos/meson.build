ui_sources += files(
  'set-dialog.c',
  'cropper.c',
  'cutting.c',
  'ground.c',
  'import-progress.c',
  'import.c',
  'omission.c',
  'photo-chooser.c',
  'photo-dialog.c',
  'photo-grid.c',
  'photo-sets.c',
  'photos.c',
  'scan.c',
  'shrink.c',
  'thumbnail.c',
)
ui_templates += [
  'photos/set-dialog.ui',
  'photos/import-progress.ui',
  'photos/photo-dialog.ui',
  'photos/photo-grid.ui',
]
