schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
gnome.post_install(glib_compile_schemas: true)

resources = gnome.compile_resources('llk-resources', 'lianliankan.gresource.xml')

subdir('desktop')
subdir('levels')
subdir('scenes')
subdir('sounds')
subdir('web')
subdir('words')
