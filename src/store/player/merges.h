#pragma once

#include "store/player/database.h"
#include "store/player/games.h"
#include "store/player/results.h"

/* The writes that the store shares with opening, merging and the import of version 1. */

#define LLK_TOTAL_GAMES "games"
#define LLK_TOTAL_WINS "wins"
#define LLK_TOTAL_BEST_COMBO "best-combo"
#define LLK_TOTAL_FURTHEST_ROUND "furthest-round"

void llk_merge_sum(LlkDatabase *db, const char *total, int amount);
void llk_merge_highest(LlkDatabase *db, const char *total, int value);
void llk_merge_best(LlkDatabase *db, const LlkBest *result);
/* Returns FALSE if the game was counted before. */
gboolean llk_merge_counted(LlkDatabase *db, const char *id);

void llk_merge_stars(LlkDatabase *db, const char *level_id, int stars);
void llk_merge_daily_win(LlkDatabase *db, guint32 day, int utc_offset_minutes);

void llk_merge_marks(LlkDatabase *db, const LlkPosition *deal, const char *id, LlkDealMarks marks);

/* Of an INSERT into `bests`. No best time is NULL. */
#define LLK_KEEP_THE_BETTER                                                                        \
    "ON CONFLICT DO UPDATE SET score = max(score, excluded.score),"                                \
    " seconds = coalesce(min(seconds, excluded.seconds), seconds, excluded.seconds)"

/* Recently Removed, in Unix time. */
gint64 llk_removed_get_oldest_time(void);
void llk_removed_drop_before(LlkDatabase *db, gint64 time);

#define LLK_LATEST_RACES_FIRST "ORDER BY finished_ms DESC, id"
/* After races were added. */
void llk_races_drop_old(LlkDatabase *db);
