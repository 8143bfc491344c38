#pragma once

#include "game/board.h"

/* A number for each tile and stone of a board, from 1, which it keeps while it slides. A choice
 * that was made a moment ago can so find its tile. The numbers go by place, and all are new after a
 * rearrangement, so that they tell nothing of a face. */
#define LLK_TYPE_TILE_IDS (llk_tile_ids_get_type())
G_DECLARE_FINAL_TYPE(LlkTileIds, llk_tile_ids, LLK, TILE_IDS, GObject)

/* It follows the board before any handler that is connected later. */
LlkTileIds *llk_tile_ids_new(LlkBoard *board);

int llk_tile_ids_get(LlkTileIds *self, LlkSpot spot); /* 0 for an empty cell */
gboolean llk_tile_ids_find(LlkTileIds *self, int id, LlkSpot *spot);
/* Of the first (0) or the second (1) tile of the latest match. */
int llk_tile_ids_get_matched(LlkTileIds *self, int which);
