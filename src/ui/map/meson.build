ui_sources += files('level-card.c', 'level-map.c', 'paint-map.c', 'route.c', 'scene-faces.c', 'trail.c')
ui_templates += ['map/level-card.ui']
