#pragma once

#include "support.h"

/* Some weeks of play: games, results, stars, a word list, a board and a photo set. All of it has
 * `who` in its name, and follows from that. */
void live(LlkStore *store, const char *who, int results);

/* Everything in a closed database, as sorted lines that do not depend on how its rows are numbered.
 * Each begins with its table's name. */
GStrv dump(Desk *desk, const char *name);
void assert_same_dumps(GStrv found, GStrv expected);
