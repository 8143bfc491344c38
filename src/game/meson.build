game_sources = files(
  'board.c',
  'clock.c',
  'derived.c',
  'game-queries.c',
  'game.c',
  'job.c',
  'preferences.c',
  'shapes.c',
  'shuffler.c',
  'stopwatch.c',
  'ticker.c',
)
subdir('race')

game_lib = static_library('llk-game', game_sources, c_args: strict_args, dependencies: store_dep)

game_dep = declare_dependency(link_with: game_lib, dependencies: store_dep)
