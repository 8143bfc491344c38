ui_sources += files('paint-scene.c', 'paint-stone.c', 'scene.c', 'scenery.c', 'veil.c')
