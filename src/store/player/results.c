#include "store/player/results.h"

#include "store/player/category-columns.h"
#include "store/player/result-rows.h"
#include "store/player/store-private.h"

typedef struct {
    LlkGameResult result;
    LlkStoredGame *game; /* or NULL */
} Finish;

static void apply_finish(LlkDatabase *db, gconstpointer data)
{
    const Finish *finish = data;

    llk_result_rows_add(db, &finish->result, finish->game);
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

    if (llk_result_get_rank(result) == LLK_RANK_TIME_AND_SCORE)
        standing.place =
            1 + count_wins_before(db, category, second) +
            (int)llk_database_number(
                db,
                "SELECT count(*) FROM results WHERE category = ? AND rank > 0 AND rank = 1"
                " AND time_ms BETWEEN ? AND ? AND game IS NOT ?",
                "xxxs", category, second * 1000, result->time_ms, result->id);
    return standing;
}
