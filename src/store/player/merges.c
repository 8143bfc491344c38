#include "store/player/merges.h"

#include "store/player/category-columns.h"
#include "store/player/deal-columns.h"
#include "store/player/removed.h"

#define SECONDS_PER_DAY ((gint64)24 * 60 * 60)
#define MAX_BYTES_OF_RACES (2 * 1024 * 1024)

void llk_merge_sum(LlkDatabase *db, const char *total, int amount)
{
    llk_database_run(
        db, "INSERT INTO totals VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = value + ?2", "si",
        total, amount);
}

void llk_merge_highest(LlkDatabase *db, const char *total, int value)
{
    llk_database_run(
        db, "INSERT INTO totals VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = max(value, ?2)",
        "si", total, value);
}

void llk_merge_best(LlkDatabase *db, const LlkBest *result)
{
    llk_database_run(db,
                     "INSERT INTO bests VALUES (" LLK_CATEGORY_PARAMETERS
                     ", ?, nullif(?, ?)) " LLK_KEEP_THE_BETTER,
                     LLK_CATEGORY_TYPES "iii", LLK_CATEGORY_VALUES(result->category), result->score,
                     result->seconds, LLK_NO_BEST_TIME);
}

gboolean llk_merge_counted(LlkDatabase *db, const char *id)
{
    return llk_database_run(db, "INSERT OR IGNORE INTO counted_games VALUES (?)", "s", id);
}

void llk_merge_stars(LlkDatabase *db, const char *level_id, int stars)
{
    llk_database_run(
        db, "INSERT INTO stars VALUES (?1, ?2) ON CONFLICT DO UPDATE SET stars = max(stars, ?2)",
        "si", level_id, stars);
}

void llk_merge_daily_win(LlkDatabase *db, guint32 day, int utc_offset_minutes)
{
    llk_database_run(db, "INSERT OR IGNORE INTO daily_wins VALUES (?, ?)", "xi", (gint64)day,
                     utc_offset_minutes);
}

void llk_merge_marks(LlkDatabase *db, const LlkPosition *deal, const char *id, LlkDealMarks marks)
{
    g_autofree char *key = llk_deal_key(deal);

    llk_database_run(db,
                     "INSERT INTO deal_marks VALUES (?1, ?2, ?3)"
                     " ON CONFLICT DO UPDATE SET marks = marks | ?3",
                     "ssi", key, id, (int)marks);
}

gint64 llk_removed_get_oldest_time(void)
{
    return g_get_real_time() / G_USEC_PER_SEC - LLK_REMOVED_DAYS * SECONDS_PER_DAY;
}

void llk_removed_drop_before(LlkDatabase *db, gint64 time)
{
    llk_database_run(db,
                     "DELETE FROM parts WHERE thing IN"
                     " (SELECT id FROM removed WHERE removed_at < ?)",
                     "x", time);
    llk_database_run(db,
                     "DELETE FROM part_sums WHERE thing IN"
                     " (SELECT id FROM removed WHERE removed_at < ?)",
                     "x", time);
    llk_database_run(db, "DELETE FROM removed WHERE removed_at < ?", "x", time);
}

void llk_races_drop_old(LlkDatabase *db)
{
    llk_database_run(db,
                     "DELETE FROM main.races WHERE rowid IN"
                     " (SELECT rowid FROM main.races " LLK_LATEST_RACES_FIRST " LIMIT -1 OFFSET ?)",
                     "i", LLK_KEPT_LOGS);
    llk_database_run(db,
                     "UPDATE main.races SET lines = NULL WHERE rowid IN (SELECT number FROM"
                     " (SELECT rowid AS number, sum(length(lines)) OVER (" LLK_LATEST_RACES_FIRST
                     ") AS bytes"
                     " FROM main.races WHERE lines NOT NULL) WHERE bytes > ?)",
                     "i", MAX_BYTES_OF_RACES);
}
