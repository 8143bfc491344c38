# built-in.c registers it by a call, so it costs nothing until a list is played.
words_resources = gnome.compile_resources(
  'words-resources',
  'words.gresource.xml',
  c_name: 'llk_words_data',
  extra_args: '--manual-register',
)
