#pragma once

#include "core/position.h"
#include "core/random.h"

/* For a winnable board on which each type has one pair, with no sliding and no traits, as a word
 * board is. Moves tiles about until half of the pairs can be joined at once, and no more than a
 * quarter lie side by side, or as near to that as a bounded effort gets. It stays winnable.
 * `before` is a position that it must not become, or NULL. `solution`, if not NULL, is replaced. */
void llk_open_pairs(LlkPosition *position, const LlkPosition *before, LlkRandom *random,
                    GArray **solution);
