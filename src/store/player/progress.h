#pragma once

#include "store/player/store.h"

#define LLK_MAX_STARS 3

/* The Journey's stars and the Daily Challenges won. Clearing the records leaves these alone. */

/* 0 for a level not yet cleared. Adding keeps the higher number. */
int llk_store_get_stars(LlkStore *store, const char *level_id);
void llk_store_add_stars(LlkStore *store, const char *level_id, int stars);

/* `day` is the challenge's own date, and `now` the local time. */
void llk_store_add_daily_win(LlkStore *store, guint32 day, GDateTime *now);
gboolean llk_store_has_daily_win(LlkStore *store, guint32 day);
GArray *llk_store_list_daily_wins(LlkStore *store); /* a new array of guint32, in order */
int llk_store_get_streak(LlkStore *store, GDateTime *now);
