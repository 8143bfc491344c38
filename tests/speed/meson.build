shared_module('loop-spy', 'loop-spy.c', dependencies: adwaita_dep)
