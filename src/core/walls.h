#pragma once

#include "core/field.h"

/* Whether stones shut an odd number of tiles in together, or with `by_type` an odd number of one
 * type. Neither a line nor a tile ever passes a stone, so such a field cannot be cleared. */
gboolean llk_walls_strand_a_tile(const LlkField *field, gboolean by_type);

/* A held tile that stays so even if every free tile leaves, whatever its type and its lines; or
 * LLK_NO_TILE. Sliding brings new neighbours, so there it only asks for two free tiles. */
LlkTile llk_walls_find_held_for_good(const LlkField *field);
