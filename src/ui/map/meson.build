ui_sources += files('level-card.c', 'level-map.c', 'paint-map.c', 'route.c', 'trail.c')
ui_templates += ['map/level-card.ui']
