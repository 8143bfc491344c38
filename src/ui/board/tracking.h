#pragma once

#include <gtk/gtk.h>

#include "core/slide.h"

/* Finding tiles in a position, for the keyboard and for animation. */

/* The next tile that way, across gaps. Past the end of a row, left and right go on to the next
 * row, so every tile can be reached. Returns `from` when there is none. */
LlkSpot llk_find_next_tile(const LlkPosition *position, LlkSpot from, GtkDirectionType direction);

/* Returns `from` on a board with no tiles. */
LlkSpot llk_find_nearest_tile(const LlkPosition *position, LlkSpot from);

/* A plausible way for tiles to get from one position to the other. */
void llk_find_shifts(const LlkPosition *before, const LlkPosition *after, LlkShifts *shifts);
