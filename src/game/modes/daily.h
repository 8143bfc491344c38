#pragma once

#include "game/mode.h"

/* One board for each date, the same for everybody. */
extern const LlkMode llk_daily_mode;

/* Days are as in store/player/days.h. A day before today is played late: it mends no streak. */
LlkDealRequest *llk_daily_request(guint32 day, guint32 today);
int llk_daily_get_streak(const LlkModeContext *context);
/* Whether today's board is still to be cleared. */
gboolean llk_daily_is_waiting(const LlkModeContext *context);
