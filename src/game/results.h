#pragma once

#include "game/mode.h"

/* Enters a finished game in the records and the progress. `id` is the store's.
 *
 * A record needs a win in time on a deal that the player has neither played before nor had
 * assistance with, and a best time needs no hint. */
LlkResult llk_results_enter(const LlkModeContext *context, LlkGame *game, const char *id);

LlkHelp llk_results_get_help(LlkGame *game);
