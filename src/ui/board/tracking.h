#pragma once

#include <gtk/gtk.h>

#include "core/move.h"

/* Finding tiles in a position, for the keyboard and for animation. */

/* The next tile that way, across gaps. Past the end of a row, left and right go on to the next
 * row, so every tile can be reached. Returns `from` when there is none. */
LlkSpot llk_find_next_tile(const LlkPosition *position, LlkSpot from, GtkDirectionType direction);

/* Returns `from` on a board with no tiles. */
LlkSpot llk_find_nearest_tile(const LlkPosition *position, LlkSpot from);

/* A plausible way for tiles to get from one position to the other. */
void llk_find_shifts(const LlkPosition *before, const LlkPosition *after, LlkShifts *shifts);

/* Where the tile at `spot` is once the board has settled. */
LlkSpot llk_follow_tile(const LlkShifts *shifts, LlkSpot spot);

/* A new array of LlkSpot: the tiles whose match would free a held one. Those are the keys for a
 * padlock, and otherwise its neighbours that are free, or failing that the held ones. */
GArray *llk_find_freers(const LlkPosition *position, LlkSpot held);
