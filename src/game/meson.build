game_sources = files(
  'board.c',
  'clock.c',
  'collection/collection.c',
  'collection/months.c',
  'daily-summary.c',
  'dealing.c',
  'derived.c',
  'descriptions.c',
  'game.c',
  'help/advisor.c',
  'help/assistant.c',
  'help/auto-play.c',
  'job.c',
  'mode.c',
  'modes/classic.c',
  'modes/daily.c',
  'modes/file.c',
  'modes/free-play.c',
  'modes/journey.c',
  'modes/practice.c',
  'modes/race.c',
  'modes/table.c',
  'modes/words.c',
  'phrases.c',
  'preferences.c',
  'recorder.c',
  'results.c',
  'saved-games.c',
  'session.c',
  'shapes.c',
  'shuffler.c',
  'stopwatch.c',
  'ticker.c',
  'tile-ids.c',
  'trait-phrases.c',
)
subdir('editor')
subdir('race')
subdir('replay')
subdir('report')
subdir('words')

game_lib = static_library('llk-game', game_sources, c_args: strict_args, dependencies: store_dep)

game_dep = declare_dependency(link_with: game_lib, dependencies: store_dep)
