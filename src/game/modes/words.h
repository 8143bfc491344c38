#pragma once

#include "game/mode.h"

/* A word list, played in rounds. The setup's name is the list's id, and its words are the board's,
 * so a game outlives any change to its list. */
extern const LlkMode llk_words_mode;

/* The list's next round, or NULL if there is no such list. */
LlkDealRequest *llk_words_request(const LlkModeContext *context, const char *id);

/* Whether this is an unfinished round of that list. */
gboolean llk_words_is_playing(LlkGame *game, const char *id);
