cli = executable(
  'lianliankan-cli',
  files('check.c', 'commands.c', 'console.c', 'main.c', 'request.c', 'words.c'),
  c_args: strict_args,
  dependencies: store_dep,
  install: true,
)

install_man('lianliankan-cli.6')
