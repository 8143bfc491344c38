ui_sources += files(
  'found-row.c',
  'friends-dialog.c',
  'lobby.c',
  'member-card.c',
  'picture-button.c',
  'room-actions.c',
  'room-page.c',
  'room-phrases.c',
  'visit.c',
)
ui_templates += [
  'room/found-row.ui',
  'room/friends-dialog.ui',
  'room/lobby.ui',
  'room/member-card.ui',
]
