# The player's stored data.
