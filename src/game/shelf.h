#pragma once

#include "game/game.h"
#include "store/player/storage.h"

/* Each mode's game, and the mode to come back to, in memory and in their files. */
typedef struct LlkShelf LlkShelf;

LlkShelf *llk_shelf_new(LlkStorage *storage, const LlkClock *clock);
void llk_shelf_free(LlkShelf *shelf);

/* Loaded on first need. NULL when the mode has none. */
LlkGame *llk_shelf_get(LlkShelf *shelf, LlkMode mode);

/* Saves the game as its mode's, in place of any other, and as the one to come back to. */
void llk_shelf_put(LlkShelf *shelf, LlkGame *game);

LlkMode llk_shelf_get_last_mode(const LlkShelf *shelf);
