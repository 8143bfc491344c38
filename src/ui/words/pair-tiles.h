#pragma once

#include <gtk/gtk.h>

#include "store/words/words.h"

/* A list's first pairs as the tiles that they will be, each word beside its meaning. */
#define LLK_TYPE_PAIR_TILES (llk_pair_tiles_get_type())
G_DECLARE_FINAL_TYPE(LlkPairTiles, llk_pair_tiles, LLK, PAIR_TILES, GtkDrawingArea)

void llk_pair_tiles_show(LlkPairTiles *self, const LlkWords *list);
