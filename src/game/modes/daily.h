#pragma once

#include "game/mode.h"

/* One board for each date, the same for everybody. */
extern const LlkMode llk_daily_mode;

/* `day` is as in store/player/days.h. */
LlkDealRequest *llk_daily_request(guint32 day);
int llk_daily_get_streak(const LlkModeContext *context);
