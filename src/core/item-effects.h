#pragma once

#include "core/item.h"
#include "core/move.h"

/* What items do to a board. No item moves a stone, leaves a type odd, or brings the tiles above the
 * number dealt. So the end of the deal's own solution always shows a winnable arrangement, and
 * llk_item_shuffle() cannot fail. Only that function searches. */

/* Flips the board left to right. Where stones are in the way of that, each row's tiles reverse
 * their order on the cells that they have. */
void llk_item_mirror(LlkPosition *position);

/* Removes two tiles of one type, held or free, line or no line, and frees what a match would. Or
 * returns FALSE. Any spots may be passed. */
gboolean llk_item_bomb(LlkPosition *position, LlkPair pair);
/* The tile at `chosen` (which may be NULL), or else a buried one, with its most buried mate.
 * Marked types are spared, since a Bomb earns nothing. The board has tiles. */
LlkPair llk_item_aim_bomb(const LlkPosition *position, const LlkItemMarks *marks,
                          const LlkSpot *chosen);

/* Adds LLK_OBSTACLE_PAIRS, or as many as the deal had more. No other tile moves. */
void llk_item_obstruct(LlkPosition *position, const LlkPosition *deal, LlkRandom *random);
gboolean llk_item_is_obstruction(const LlkPosition *before, const LlkPosition *after,
                                 const LlkPosition *deal);

/* Makes a board with tiles winnable. `proof` clears `deal`. The work is bounded. */
void llk_item_shuffle(LlkPosition *position, const LlkPosition *deal, const GArray *proof,
                      LlkRandom *random);
/* What it falls back on where stones defeat the dealer: the tiles go where the proof's last ones
 * lie, with no traits. */
void llk_item_arrange_as_dealt(LlkPosition *position, const LlkPosition *deal, const GArray *proof,
                               LlkRandom *random);
