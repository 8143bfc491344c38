encoding_source = files('container.c', 'csv.c', 'encoding.c', 'json-syntax.c', 'library.c')
format_deps = [archive_dep, icu_dep, json_dep, xml_dep, dependency('dl')]
store_sources = files('installation.c', 'language.c') + encoding_source
subdir('boards')
subdir('challenges')
subdir('levels')
subdir('player')
subdir('recovery')
subdir('tables')
subdir('version-1')
subdir('words')
# The fuzzers compile these again.
reader_sources = encoding_source + board_file_sources + table_sources + word_file_sources

store_lib = static_library(
  'llk-store',
  store_sources,
  c_args: strict_args,
  dependencies: [core_dep, gio_dep, sqlite_dep, zlib_dep, format_deps],
)

store_dep = declare_dependency(link_with: store_lib, dependencies: [core_dep, gio_dep, sqlite_dep])
