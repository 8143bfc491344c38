store_sources += files(
  'board-file-read.c',
  'board-file-write.c',
  'board-file.c',
  'characters.c',
  'encoding.c',
  'fields.c',
  'grid.c',
  'lines.c',
  'messages.c',
  'title.c',
)
