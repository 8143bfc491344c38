#pragma once

#include "game/mode.h"

/* What is said of a game of any mode, in the player's language. */

/* "Round 3", "Level 12", a file's own title. */
char *llk_describe_heading(LlkGame *game);
/* The line beneath that. `slide` is the board's rule as the player sees it. */
char *llk_describe_details(const LlkModeContext *context, LlkGame *game, LlkSlide slide);
/* These two take the slide rule as it is shown, and may return NULL. The second explains the slide
 * or a special tile, until play has shown what it does. */
const char *llk_describe_tip(LlkGame *game, LlkSlide slide);
const char *llk_describe_new_rule(LlkGame *game, LlkSlide slide);
/* How long the fuse lasts, or NULL if no lit firecracker is on the board. */
char *llk_describe_fuse(LlkGame *game);

/* What assistance would cost this game. */
const char *llk_describe_assistance(LlkGame *game);
/* Why the game cannot set every record, or NULL if it can or its mode has none. */
const char *llk_describe_lost_records(LlkGame *game);

/* For a game that is paused or finished. */
LlkCard llk_describe_card(const LlkModeContext *context, LlkGame *game, const LlkResult *result);
