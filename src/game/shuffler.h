#pragma once

#include "game/game.h"

/* The source of a game's shuffles. It searches on another thread, gives a stuck board its free
 * shuffle unasked, and never repeats a search that failed.
 *
 * :busy while a search outlasts the clock's patience
 * ::failed () when it found no winnable arrangement, which does not prove that there is none */
#define LLK_TYPE_SHUFFLER (llk_shuffler_get_type())
G_DECLARE_FINAL_TYPE(LlkShuffler, llk_shuffler, LLK, SHUFFLER, GObject)

/* The game needs a clock. The same seed and commands give the same shuffles. */
LlkShuffler *llk_shuffler_new(LlkGame *game, guint64 seed);

/* Plays `command` with the cells and the proof filled in, for the position as it then is. */
void llk_shuffler_shuffle(LlkShuffler *self, LlkCommand command);

/* Call once the handlers are connected, for a board that came stuck. */
void llk_shuffler_unstick(LlkShuffler *self);

gboolean llk_shuffler_is_busy(LlkShuffler *self);
