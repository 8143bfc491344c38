#pragma once

#include "store/player/store.h"

/* The Daily Challenges that were cleared, by month. Days are as in store/player/days.h. */

/* So many boards earn a month's trophy, whether they were cleared on their day or later. */
#define LLK_TROPHY_DAYS 20

typedef struct {
    guint32 start;   /* its first day */
    guint32 on_time; /* a bit for each day, the lowest for the first */
    guint32 late;
} LlkMonth;

typedef enum {
    LLK_DAY_NOT_CLEARED,
    LLK_DAY_WON,
    LLK_DAY_CLEARED_LATE,
} LlkDayOutcome;

/* A new array of LlkMonth: those with a day cleared, the latest first. */
GArray *llk_months_list(LlkStore *store);
LlkMonth llk_months_get(LlkStore *store, guint32 day); /* the one that has this day */

LlkDayOutcome llk_month_get_outcome(const LlkMonth *month, guint32 day);
int llk_month_count_days(const LlkMonth *month);
gboolean llk_month_has_trophy(const LlkMonth *month);
