#pragma once

#include "game/mode.h"

/* One board for each date, the same for everybody. */
extern const LlkMode llk_daily_mode;

/* Days are as in store/player/days.h. A day before today is played late: it mends no streak. */
LlkDealRequest *llk_daily_request(guint32 day, guint32 today);
int llk_daily_get_streak(const LlkModeContext *context);

/* A new array of guint32: the days that were cleared late, unassisted. */
GArray *llk_daily_list_late_wins(LlkStore *store);
