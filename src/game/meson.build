game_lib = static_library(
  'llk-game',
  files(
    'advisor.c',
    'auto-play.c',
    'board.c',
    'clock.c',
    'dealer.c',
    'game.c',
    'ledger.c',
    'modes.c',
    'preferences.c',
    'session.c',
    'shapes.c',
    'shelf.c',
  ),
  c_args: strict_args,
  dependencies: store_dep,
)

game_dep = declare_dependency(link_with: game_lib, dependencies: store_dep)
