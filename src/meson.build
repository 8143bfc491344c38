config = configuration_data()
config.set_quoted('LLK_APP_ID', app_id)
config.set_quoted('LLK_VERSION', meson.project_version())
config.set_quoted('LLK_DATADIR', get_option('prefix') / get_option('datadir'))
config.set_quoted('LLK_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('LLK_RESOURCE_PATH', '/' + app_id.replace('.', '/'))
linguas = import('fs').read('../po/LINGUAS').split()
config.set('LLK_LINGUAS', '"' + '", "'.join(linguas) + '"')
configure_file(output: 'config.h', configuration: config)

src_inc = include_directories('.')

# Each layer links only the one below it, so the build enforces their direction.
subdir('core')
subdir('store')
subdir('cli')
subdir('game')
subdir('net')
subdir('ui')
