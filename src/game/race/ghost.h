#pragma once

#include "game/race/race.h"
#include "game/race/source.h"
#include "store/challenges/challenge.h"

/* How a challenge plays its seat in a race of two, after the player's. */

#define LLK_GHOST_SEAT 1

typedef enum {
    LLK_GHOST_OWN,
    LLK_GHOST_FRIEND,
} LlkGhostOrigin;

/* With no items. */
LlkRaceSetup *llk_ghost_new_setup(const LlkChallenge *challenge, LlkGhostOrigin origin,
                                  const LlkSeat *player);

/* Gives the challenge's commands at their times. Once the player has cleared the board it gives all
 * the rest, since the ghost's time is known. */
LlkSource *llk_ghost_new_source(const LlkChallenge *challenge, LlkRace *race);

/* Whether a stored entry can be appended: the ghost makes no move but its next. */
gboolean llk_ghost_allows(const LlkChallenge *challenge, LlkRace *race, const LlkEntry *entry);
