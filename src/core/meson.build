core_lib = static_library(
  'llk-core',
  files(
    'deal.c',
    'field.c',
    'history.c',
    'move.c',
    'path.c',
    'position.c',
    'random.c',
    'score.c',
    'slide.c',
    'solver.c',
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
