#pragma once

#include "core/position.h"
#include "store/words/words.h"

/* How words lie on a board. Both facts follow from positions alone, so they need no saving, and
 * every player in a race sees the same. */

/* The deal's types show the pairs in order, the lowest type the first. -1 for another type. */
int llk_word_sides_find_pair(const LlkPosition *deal, LlkCell type);

/* What the tile at `spot` shows, when the other of its type is at `partner`. It stays the same for
 * as long as neither moves. */
LlkWordSide llk_word_sides_of_pair(LlkCell type, LlkSpot spot, LlkSpot partner);
LlkWordSide llk_word_sides_at(const LlkPosition *position, LlkSpot spot);
