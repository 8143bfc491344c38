#pragma once

#include "game/mode.h"
#include "store/levels/levels.h"

/* The built-in levels, each dealt afresh at every attempt. */
extern const LlkMode llk_journey_mode;

LlkDealRequest *llk_journey_request(const LlkLevel *level, guint64 seed);

/* Levels up to this number can be played. */
int llk_journey_get_last_unlocked(LlkStore *store);
/* The first level not yet cleared, or the last of all. */
const LlkLevel *llk_journey_get_next_level(LlkStore *store);
