resources += gnome.compile_resources('llk-scenes', 'scenes.gresource.xml')
