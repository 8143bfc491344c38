#pragma once

#include "game/game.h"

/* Ticks a game from the main loop: one wake-up a second, just as the figure on its clock changes,
 * and none unless it is being played. */
typedef struct LlkTicker LlkTicker;

LlkTicker *llk_ticker_new(LlkGame *game);
void llk_ticker_free(LlkTicker *ticker);
