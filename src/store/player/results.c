#include "store/player/results.h"

#include "store/player/category-columns.h"
#include "store/player/kept-games.h"
#include "store/player/merges.h"
#include "store/player/store-private.h"

typedef struct {
    LlkGameResult result;
    LlkStoredGame *game; /* or NULL */
} Finish;

static LlkRank get_rank(const LlkGameResult *result)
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

static void apply_finish(LlkDatabase *db, gconstpointer data)
{
    const Finish *finish = data;
    const LlkGameResult *result = &finish->result;

    remove_result(db, result->id);
    llk_database_run(db,
                     "INSERT OR IGNORE INTO categories VALUES (NULL, " LLK_CATEGORY_PARAMETERS ")",
                     LLK_CATEGORY_TYPES, LLK_CATEGORY_VALUES(result->category));

    const gint64 category = llk_category_find(db, &result->category);

    if (!llk_database_run(
            db, "INSERT INTO results VALUES (NULL, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?)", "sxxxiiii",
            result->id, category, result->finished, result->time_ms, result->score,
            result->won != FALSE, (int)result->help, (int)get_rank(result)))
        return;

    const gint64 number = sqlite3_last_insert_rowid(db->handle);

    count_time(db, number, 1);
    llk_kept_games_add(db, number, category, finish->game);
}

static void free_finish(gpointer data)
{
    Finish *finish = data;

    g_clear_pointer(&finish->game, llk_stored_game_unref);
    g_free(finish);
}

void llk_store_add_result(LlkStore *store, const LlkGameResult *result)
{
    const Finish finish = {*result, llk_store_dup_known_game(store, result->id)};

    llk_store_write(store, (LlkChange){apply_finish, g_memdup2(&finish, sizeof finish), free_finish,
                                       result->won ? LLK_STAKE_WIN : LLK_STAKE_RECORDS, NULL});
}

void llk_merge_undated_result(LlkDatabase *db, const LlkBest *best)
{
    const gboolean has_time = best->seconds != LLK_NO_BEST_TIME;
    const LlkGameResult result = {
        .category = best->category,
        .time_ms = has_time ? best->seconds * (gint64)1000 : 0,
        .score = best->score,
        .won = TRUE,
        .help = has_time ? LLK_HELP_NONE : LLK_HELP_HINT,
    };

    apply_finish(db, &(Finish){result, NULL});
}

static int count_wins_before(LlkDatabase *db, gint64 category, gint64 second)
{
    const gint64 wins = llk_database_number(
        db, "SELECT total(wins) FROM time_counts WHERE category = ? AND second < ?", "xx", category,
        second);

    return (int)CLAMP(wins, 0, G_MAXINT / 2);
}

/* Whole seconds are counted ahead, so the cost hardly grows with the number of wins. */
LlkStanding llk_store_get_standing(LlkStore *store, const LlkGameResult *result)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    const gint64 category = llk_category_find(db, &result->category);
    const gint64 second = result->time_ms / 1000;
    LlkStanding standing = {0, count_wins_before(db, category, G_MAXINT64)};

    if (get_rank(result) == LLK_RANK_TIME_AND_SCORE)
        standing.place =
            1 + count_wins_before(db, category, second) +
            (int)llk_database_number(
                db,
                "SELECT count(*) FROM results WHERE category = ? AND rank > 0 AND rank = 1"
                " AND time_ms BETWEEN ? AND ? AND game IS NOT ?",
                "xxxs", category, second * 1000, result->time_ms, result->id);
    return standing;
}
