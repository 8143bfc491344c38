#include "store/player/records.h"

#include "store/player/category-columns.h"
#include "store/player/line-chain.h"
#include "store/player/merges.h"
#include "store/player/store-private.h"

/* Leaves a caller room to add two. */
#define MAX_TOTAL (G_MAXINT / 2)
#define IS_ROW_OF(counter)                                                                         \
    "name = " counter " OR (name > " counter " || '#' AND name < " counter " || '$')"

int llk_store_get_counter(LlkStore *store, const char *name)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    const gint64 value = llk_database_number(
        db, "SELECT total(value) FROM totals WHERE " IS_ROW_OF("?1"), "s", name);

    return (int)CLAMP(value, 0, MAX_TOTAL);
}

int llk_store_get_lasting_counter(LlkStore *store, const char *name)
{
    g_autofree char *cleared = g_strconcat(LLK_CLEARED_COUNTERS, name, NULL);
    g_autoptr(LlkLoan) db = llk_store_read(store);
    const gint64 value = llk_database_number(
        db,
        "SELECT total(value) FROM (SELECT max(value) AS value FROM totals"
        " WHERE " IS_ROW_OF("?1") " OR " IS_ROW_OF("?2") " GROUP BY replace(name, ?2, ?1))",
        "ss", name, cleared);

    return (int)CLAMP(value, 0, MAX_TOTAL);
}

/* A row each time, so that two databases can be merged without counting anything twice. */
void llk_store_count_once(LlkStore *store, const char *name, const char *id)
{
    g_autofree char *row = g_strconcat(name, "#", id, NULL);

    llk_store_write_number(store, LLK_STAKE_RECORDS, llk_merge_highest, row, 1);
}

LlkTotals llk_store_get_totals(LlkStore *store)
{
    return (LlkTotals){
        llk_store_get_counter(store, LLK_TOTAL_GAMES),
        llk_store_get_counter(store, LLK_TOTAL_WINS),
        llk_store_get_counter(store, LLK_TOTAL_BEST_COMBO),
        llk_store_get_counter(store, LLK_TOTAL_FURTHEST_ROUND),
    };
}

GArray *llk_store_list_bests(LlkStore *store)
{
    GArray *bests = g_array_new(FALSE, FALSE, sizeof(LlkBest));
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query =
        llk_database_query(db,
                           "SELECT " LLK_CATEGORY_COLUMNS ", score,"
                           " coalesce(seconds, ?) FROM bests ORDER BY rowid",
                           "i", LLK_NO_BEST_TIME);

    while (llk_database_step(db, query)) {
        LlkRow row = {.query = query};
        LlkBest best = {0};

        best.category = llk_category_columns_read(&row);
        best.score = llk_row_int(&row, 0, G_MAXINT);
        best.seconds = llk_row_int(&row, LLK_NO_BEST_TIME, G_MAXINT);
        if (!row.damaged)
            g_array_append_val(bests, best);
    }
    return bests;
}

static void count(LlkDatabase *db, const char *id, int wins)
{
    if (llk_merge_counted(db, id))
        llk_merge_sum(db, LLK_TOTAL_GAMES, 1);
    if (wins > 0)
        llk_merge_sum(db, LLK_TOTAL_WINS, wins);
}

void llk_store_count_game(LlkStore *store, const char *id)
{
    llk_store_write_number(store, LLK_STAKE_NOTHING, count, id, 0);
}

void llk_store_count_win(LlkStore *store, const char *id)
{
    llk_store_write_number(store, LLK_STAKE_RECORDS, count, id, 1);
}

void llk_store_raise_totals(LlkStore *store, int best_combo, int furthest_round)
{
    llk_store_begin(store);
    llk_store_write_number(store, LLK_STAKE_RECORDS, llk_merge_highest, LLK_TOTAL_BEST_COMBO,
                           best_combo);
    llk_store_write_number(store, LLK_STAKE_RECORDS, llk_merge_highest, LLK_TOTAL_FURTHEST_ROUND,
                           furthest_round);
    llk_store_commit(store);
}

static LlkRecordFlags compare_with_best(LlkDatabase *db, const LlkBest *result)
{
    g_autoptr(sqlite3_stmt) query =
        llk_database_query(db,
                           "SELECT score, seconds FROM bests"
                           " WHERE " LLK_IS_CATEGORY,
                           LLK_CATEGORY_TYPES, LLK_CATEGORY_VALUES(result->category));
    const gboolean exists = llk_database_step(db, query);
    const gboolean is_higher = exists && result->score > sqlite3_column_int64(query, 0);
    const gboolean is_faster = exists && result->seconds != LLK_NO_BEST_TIME &&
                               sqlite3_column_type(query, 1) != SQLITE_NULL &&
                               result->seconds < sqlite3_column_int64(query, 1);

    return (is_higher ? LLK_RECORD_SCORE : 0) | (is_faster ? LLK_RECORD_TIME : 0);
}

static void apply_best(LlkDatabase *db, gconstpointer result)
{
    llk_merge_best(db, result);
}

LlkRecordFlags llk_store_submit_best(LlkStore *store, const LlkBest *result)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    const LlkRecordFlags flags = compare_with_best(db, result);

    llk_store_write(store, (LlkChange){apply_best, g_memdup2(result, sizeof *result), g_free,
                                       LLK_STAKE_RECORDS, NULL});
    return flags;
}
