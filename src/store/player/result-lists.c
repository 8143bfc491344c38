#include "store/player/category-columns.h"
#include "store/player/results.h"
#include "store/player/store-private.h"

#define SELECT_RESULTS                                                                             \
    "SELECT coalesce(game, ''), " LLK_CATEGORY_COLUMNS ", finished, time_ms, score, won, help,"    \
    " EXISTS (SELECT 1 FROM kept_games WHERE result = number)"                                     \
    " FROM results CROSS JOIN categories ON id = category"
#define MAX_TIME_MS (G_MAXINT * (gint64)1000)

static GArray *read_results(LlkDatabase *db, sqlite3_stmt *query)
{
    GArray *results = g_array_new(FALSE, FALSE, sizeof(LlkGameResult));

    while (llk_database_step(db, query)) {
        LlkRow row = {.query = query};
        LlkGameResult result = {0};

        llk_row_copy_text(&row, result.id, sizeof result.id);
        result.category = llk_category_columns_read(&row);
        result.finished = llk_row_number(&row, G_MININT64, G_MAXINT64);
        result.time_ms = llk_row_number(&row, 0, MAX_TIME_MS);
        result.score = llk_row_int(&row, 0, G_MAXINT);
        result.won = llk_row_int(&row, 0, 1);
        result.help = (LlkHelp)llk_row_int(&row, 0, 2 * LLK_HELP_OVERTIME - 1);
        result.has_log = llk_row_int(&row, 0, 1);
        if (!row.damaged)
            g_array_append_val(results, result);
    }
    return results;
}

static GArray *list_category(LlkStore *store, const char *sql, const LlkCategory *category,
                             int limit)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query =
        llk_database_query(db, sql, "xi", llk_category_find(db, category), limit);

    return read_results(db, query);
}

GArray *llk_store_list_best_results(LlkStore *store, const LlkCategory *category, int limit)
{
    return list_category(store,
                         SELECT_RESULTS " WHERE category = ? AND rank > 0"
                                        " ORDER BY rank, time_ms, number LIMIT ?",
                         category, limit);
}

GArray *llk_store_list_recent_wins(LlkStore *store, const LlkCategory *category, int limit)
{
    return list_category(store,
                         SELECT_RESULTS " WHERE category = ? AND rank != 0 AND +game NOT NULL"
                                        " ORDER BY number DESC LIMIT ?",
                         category, limit);
}

GArray *llk_store_list_latest_results(LlkStore *store, int limit)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query = llk_database_query(
        db, SELECT_RESULTS " WHERE +game NOT NULL ORDER BY number DESC LIMIT ?", "i", limit);

    return read_results(db, query);
}

static gboolean take_first(GArray *results, LlkGameResult *result)
{
    const gboolean exists = results->len > 0;

    if (exists)
        *result = g_array_index(results, LlkGameResult, 0);
    g_array_unref(results);
    return exists;
}

gboolean llk_store_find_top_score(LlkStore *store, const LlkCategory *category,
                                  LlkGameResult *result)
{
    return take_first(
        list_category(store,
                      SELECT_RESULTS
                      " WHERE number IN (SELECT result FROM kept_games WHERE category = ?)"
                      " AND +rank > 0 ORDER BY score DESC, number LIMIT ?",
                      category, 1),
        result);
}

gboolean llk_store_find_result(LlkStore *store, const char *id, LlkGameResult *result)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query =
        llk_database_query(db, SELECT_RESULTS " WHERE game = ?", "s", id);

    return take_first(read_results(db, query), result);
}
