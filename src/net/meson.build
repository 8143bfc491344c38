net_dep = game_dep
