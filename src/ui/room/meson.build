ui_sources += files(
  'found-row.c',
  'friends-dialog.c',
  'invitation.c',
  'lobby.c',
  'member-card.c',
  'picture-button.c',
  'qr-code.c',
  'room-actions.c',
  'room-page.c',
  'room-phrases.c',
  'visit.c',
)
ui_templates += [
  'room/found-row.ui',
  'room/friends-dialog.ui',
  'room/invitation.ui',
  'room/lobby.ui',
  'room/member-card.ui',
]
