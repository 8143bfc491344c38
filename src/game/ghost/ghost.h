#pragma once

#include "game/race/race.h"
#include "store/challenges/challenge.h"

/* How a challenge plays its seat in a race of two. */

enum {
    LLK_GHOST_PLAYER_SEAT,
    LLK_GHOST_SEAT,
};

/* With no items. The count begins at once. */
LlkRace *llk_ghost_new_race(const LlkChallenge *challenge, const LlkSeat *player, const char *name,
                            const LlkClock *clock);

/* The race time at which llk_ghost_run() has something to do, or LLK_NEVER. */
gint64 llk_ghost_get_due_ms(const LlkChallenge *challenge, LlkRace *race);

/* Gives the commands that are due and settles the places. Once the player has finished, it gives
 * all the rest, since the ghost's time is known. */
void llk_ghost_run(const LlkChallenge *challenge, LlkRace *race);

/* Whether a stored entry can be appended: the ghost makes no move but its next. */
gboolean llk_ghost_allows(const LlkChallenge *challenge, LlkRace *race, const LlkEntry *entry);
