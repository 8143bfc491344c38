#include "store/player/result-rows.h"

#include "store/player/deal-columns.h"

#define KEPT_OF_CATEGORY                                                                           \
    "SELECT number FROM kept_games AS kept CROSS JOIN results ON number = result"                  \
    " WHERE kept.category = ?1"

/* A category's bests are always among its kept games, so the search is short. */
static void drop_all_but_bests(LlkDatabase *db, gint64 category, gint64 newest_to_drop)
{
    llk_database_run(
        db,
        "DELETE FROM kept_games WHERE category = ?1 AND result <= ?2"
        " AND result IS NOT (" KEPT_OF_CATEGORY " AND rank = 1 ORDER BY time_ms, number)"
        " AND result IS NOT (" KEPT_OF_CATEGORY " AND rank > 0 ORDER BY score DESC, number)",
        "xx", category, newest_to_drop);
}

static void drop_old(LlkDatabase *db, gint64 category)
{
    const gint64 old = llk_database_number(
        db, "SELECT number FROM results ORDER BY number DESC LIMIT 1 OFFSET ?", "i", LLK_KEPT_LOGS);

    if (old == 0)
        return;
    drop_all_but_bests(db, category, old);
    drop_all_but_bests(
        db, llk_database_number(db, "SELECT category FROM results WHERE number = ?", "x", old),
        old);
}

/* Then drops the logs that this leaves neither recent nor a best. */
static void keep_game(LlkDatabase *db, gint64 result, gint64 category, const LlkStoredGame *game)
{
    if (game != NULL) {
        g_auto(GStrv) lines = llk_line_chain_to_strv(game->commands);
        g_autofree char *commands = g_strjoinv("\n", lines);
        g_autoptr(sqlite3_stmt) query = llk_database_query(
            db,
            "REPLACE INTO kept_games (result, category, mode, commands, " LLK_DEAL_COLUMNS ")"
            " VALUES (?, ?, ?, ?, " LLK_DEAL_PARAMETERS ")",
            "xxss", result, category, game->entry.mode, commands);

        llk_deal_columns_write(db, query, &game->setup, game->deal);
    }
    drop_old(db, category);
}

LlkRank llk_result_get_rank(const LlkGameResult *result)
{
    if (!result->won || result->help & LLK_HELP_SETS_NO_RECORD)
        return LLK_RANK_NONE;
    return result->help & LLK_HELP_HINT ? LLK_RANK_SCORE : LLK_RANK_TIME_AND_SCORE;
}

static void count_time(LlkDatabase *db, gint64 number, int wins)
{
    llk_database_run(db,
                     "INSERT INTO time_counts SELECT category, time_ms / 1000, ?2 FROM results"
                     " WHERE number = ?1 AND rank = 1 ON CONFLICT DO UPDATE SET wins = wins + ?2",
                     "xi", number, wins);
}

static void remove_result(LlkDatabase *db, const char *id)
{
    const gint64 number =
        llk_database_number(db, "SELECT number FROM results WHERE game = ?", "s", id);

    if (number == 0)
        return;
    count_time(db, number, -1);
    llk_database_run(db, "DELETE FROM kept_games WHERE result = ?", "x", number);
    llk_database_run(db, "DELETE FROM results WHERE number = ?", "x", number);
}

void llk_result_rows_add(LlkDatabase *db, const LlkGameResult *result, LlkStoredGame *game)
{
    remove_result(db, result->id);
    llk_database_run(db,
                     "INSERT OR IGNORE INTO categories VALUES (NULL, " LLK_CATEGORY_PARAMETERS ")",
                     LLK_CATEGORY_TYPES, LLK_CATEGORY_VALUES(result->category));

    const gint64 category = llk_category_find(db, &result->category);

    if (!llk_database_run(
            db, "INSERT INTO results VALUES (NULL, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?)", "sxxxiiii",
            result->id, category, result->finished, result->time_ms, result->score,
            result->won != FALSE, (int)result->help, (int)llk_result_get_rank(result)))
        return;

    const gint64 number = sqlite3_last_insert_rowid(db->handle);

    count_time(db, number, 1);
    keep_game(db, number, category, game);
}

void llk_result_rows_add_undated(LlkDatabase *db, const LlkBest *best)
{
    const gboolean has_time = best->seconds != LLK_NO_BEST_TIME;
    const LlkGameResult result = {
        .category = best->category,
        .time_ms = has_time ? best->seconds * (gint64)1000 : 0,
        .score = best->score,
        .won = TRUE,
        .help = has_time ? LLK_HELP_NONE : LLK_HELP_HINT,
    };

    llk_result_rows_add(db, &result, NULL);
}
