ui_sources += files(
  'arena.c',
  'item-look.c',
  'miniature.c',
  'podium.c',
  'race-actions.c',
  'race-commentary.c',
  'race-dialog.c',
  'race-layout.c',
  'race-page.c',
  'race-phrases.c',
  'race-sign.c',
  'race-view.c',
  'rival-card.c',
  'rival-list.c',
  'seat-look.c',
  'tray.c',
)
ui_templates += ['race/race-dialog.ui', 'race/race-view.ui']
