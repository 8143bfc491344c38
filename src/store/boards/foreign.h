#pragma once

#include "store/boards/foreign-board.h"

/* Boards from other programs: letters, rows with no separators, brackets and size lines. They are
 * rewritten as lines of our own format, which the one reader then judges. */

/* Takes decoded text, and returns LlkRewrittenLine in order. NULL without an error means that the
 * text is in none of these forms. */
GArray *llk_foreign_rewrite(const char *text, GPtrArray *warnings, GError **error);
