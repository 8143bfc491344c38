shared_module('loop-spy', 'loop-spy.c', dependencies: adwaita_dep)
executable('floor', 'floor.c', dependencies: adwaita_dep)
