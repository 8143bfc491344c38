#pragma once

#include "core/position.h"

/* Cells and pairs as bytes, and bytes as text, for whatever is stored or sent. Unpacking takes any
 * input, and refuses what packing could not have made. */

/* A byte for each cell, in reading order. If any tile has a trait, a byte for each trait follows.
 */
GBytes *llk_pack_cells(const LlkPosition *position);
/* `position` brings the size and the slide rule. The cells must be a board in play: settled, and
 * with its tiles in pairs and a key for any padlocks. */
gboolean llk_unpack_cells(GBytes *cells, LlkPosition *position);

/* Row, column, row, column for each LlkPair. */
GBytes *llk_pack_pairs(const GArray *pairs);
GArray *llk_unpack_pairs(GBytes *bytes);

/* Base64. */
char *llk_pack_text(GBytes *bytes);
GBytes *llk_unpack_text(const char *text);
