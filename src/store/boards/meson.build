board_file_sources = files(
  'board-file-read.c',
  'board-file-write.c',
  'board-file.c',
  'characters.c',
  'fields.c',
  'foreign-board.c',
  'foreign-brackets.c',
  'foreign-lines.c',
  'foreign.c',
  'grid.c',
  'lines.c',
  'messages.c',
  'move-lines.c',
  'title.c',
  'word-lines.c',
)

store_sources += board_file_sources
