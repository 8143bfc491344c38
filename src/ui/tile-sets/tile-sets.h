#pragma once

#include <gio/gio.h>

#include "ui/tile-sets/tile-set.h"

/* The sets that a player can choose. Everything returned is borrowed, and lasts as long as the
 * program. */

LlkTileSet *llk_tile_sets_get_pictures(void);

/* An unknown id gives the pictures. */
LlkTileSet *llk_tile_sets_find(const char *id);

/* Of LlkTileSet, the pictures first. */
GListModel *llk_tile_sets_list(void);
