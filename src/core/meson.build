core_lib = static_library(
  'llk-core',
  files(
    'arrange.c',
    'dead-ends.c',
    'deal.c',
    'field.c',
    'history.c',
    'matches.c',
    'move.c',
    'path.c',
    'position.c',
    'random.c',
    'repair.c',
    'score.c',
    'search-sliding.c',
    'search-still.c',
    'search.c',
    'slide.c',
    'solver.c',
    'walls.c',
  ),
  c_args: strict_args,
  include_directories: src_inc,
  dependencies: glib_dep,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_inc,
  dependencies: glib_dep,
)
