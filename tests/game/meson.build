# The game layer, without GTK.
