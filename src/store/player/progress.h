#pragma once

#include "store/player/envelope.h"

#define LLK_MAX_STARS 3

/* The Journey's stars and the Daily Challenges won. Clearing the records leaves these alone. */
typedef struct LlkProgress LlkProgress;

LlkProgress *llk_progress_new(void);
void llk_progress_free(LlkProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkProgress, llk_progress_free)

/* 0 for a level not yet cleared. Adding keeps the higher number. */
int llk_progress_get_stars(const LlkProgress *progress, const char *level_id);
void llk_progress_add_stars(LlkProgress *progress, const char *level_id, int stars);

/* `day` is the challenge's own date, and `now` the local time. */
void llk_progress_add_daily_win(LlkProgress *progress, guint32 day, GDateTime *now);
gboolean llk_progress_has_daily_win(const LlkProgress *progress, guint32 day);
int llk_progress_get_streak(const LlkProgress *progress, GDateTime *now);

extern const LlkFormat llk_progress_format;
