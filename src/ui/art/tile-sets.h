#pragma once

#include <gio/gio.h>

#include "store/player/store.h"
#include "ui/art/tile-set.h"

/* The sets that come with the game. Everything returned is borrowed, and lasts as long as the
 * program. */

LlkTileSet *llk_tile_sets_get_pictures(void);

/* An unknown id gives the pictures. */
LlkTileSet *llk_tile_sets_find(const char *id);

/* Of LlkTileSet, the pictures first. */
GListModel *llk_tile_sets_list(void);

/* The same two with the player's own photos as well. Each returns a new reference. */

/* Reads only the set that is asked for, and nothing for one that comes with the game. */
LlkTileSet *llk_tile_sets_load(LlkStore *store, const char *id);

/* To choose from: a set of photos here has only its first few faces. */
GListModel *llk_tile_sets_list_all(LlkStore *store);
