#pragma once

#include "game/mode.h"

/* Two or three lines about a Daily Challenge that was won, to paste into a chat. They tell how the
 * game went, and nothing of the board. */
char *llk_daily_summarize(const LlkModeContext *context, LlkGame *game);
