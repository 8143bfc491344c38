resources += gnome.compile_resources('llk-web', 'web.gresource.xml')
