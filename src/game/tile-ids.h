#pragma once

#include "game/game.h"

/* A number for each tile and stone of a racer's board, from 1, which it keeps while it slides. A
 * choice that was made a moment ago can so find its tile. The numbers go by place, and all are new
 * after a shuffle or an attack, so that they tell nothing of a face. */
#define LLK_TYPE_TILE_IDS (llk_tile_ids_get_type())
G_DECLARE_FINAL_TYPE(LlkTileIds, llk_tile_ids, LLK, TILE_IDS, GObject)

/* It has followed a command by the time that the board signals it. */
LlkTileIds *llk_tile_ids_new(LlkGame *game);

int llk_tile_ids_get(LlkTileIds *self, LlkSpot spot); /* 0 for an empty cell */
gboolean llk_tile_ids_find(LlkTileIds *self, int id, LlkSpot *spot);
/* Of the first (0) or the second (1) tile that the latest command removed, or 0. */
int llk_tile_ids_get_removed(LlkTileIds *self, int which);
