#pragma once

#include "game/card.h"
#include "game/race/ghost.h"

/* What is said of a ghost, in the player's language. */

/* "Cleared in 1:23.4", with the help that the game had. */
char *llk_ghost_describe(const LlkChallenge *challenge);
char *llk_ghost_describe_as_rival(const LlkChallenge *challenge);
char *llk_ghost_new_heading(const LlkChallenge *challenge, LlkGhostOrigin origin);

void llk_ghost_complete_result(const LlkChallenge *challenge, LlkRace *race, LlkCard *card);
