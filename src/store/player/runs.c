#include "store/player/deal-columns.h"
#include "store/player/results.h"
#include "store/player/store-private.h"

static gboolean is_timed(LlkDatabase *db, const LlkRun *run)
{
    return run->first_time_limit > 0 &&
           !llk_database_number(db, "SELECT 1 FROM runs WHERE id = ? AND timed = 0", "s", run->id);
}

/* Another instance may have taken the same run further. */
static void apply_run(LlkDatabase *db, gconstpointer data)
{
    const LlkRun *run = data;
    const gboolean timed = is_timed(db, run);

    llk_database_run(
        db,
        "REPLACE INTO runs SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9"
        " WHERE NOT EXISTS (SELECT 1 FROM runs WHERE id = ?1 AND timed = ?2 AND score > ?7)",
        "siiiiiiix", run->id, timed, run->first_types, timed ? run->first_time_limit : 0,
        run->slides != FALSE, run->rounds, run->score, run->completed != FALSE, run->finished);
}

gboolean llk_store_submit_run(LlkStore *store, const LlkRun *run)
{
    llk_store_write(store, (LlkChange){apply_run, g_memdup2(run, sizeof *run), g_free,
                                       LLK_STAKE_RECORDS, NULL});

    g_autoptr(LlkLoan) db = llk_store_read(store);

    return llk_database_number(db, "SELECT ? > max(score) FROM runs WHERE timed = ? AND id != ?",
                               "iis", run->score, is_timed(db, run), run->id) != 0;
}

GArray *llk_store_list_best_runs(LlkStore *store, gboolean timed, int limit)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(LlkRun));
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query = llk_database_query(
        db,
        "SELECT id, first_types, first_time_limit, slides, rounds, score, completed, finished"
        " FROM runs WHERE timed = ? ORDER BY score DESC, finished LIMIT ?",
        "ii", timed != FALSE, limit);

    while (llk_database_step(db, query)) {
        LlkRow row = {.query = query};
        LlkRun run = {0};

        llk_row_copy_text(&row, run.id, sizeof run.id);
        run.first_types = llk_row_int(&row, 0, LLK_N_TYPES);
        run.first_time_limit = llk_row_int(&row, 0, LLK_MAX_TIME_LIMIT);
        run.slides = llk_row_int(&row, 0, 1);
        run.rounds = llk_row_int(&row, 0, LLK_MAX_ROUND);
        run.score = llk_row_int(&row, 0, G_MAXINT);
        run.completed = llk_row_int(&row, 0, 1);
        run.finished = llk_row_number(&row, G_MININT64, G_MAXINT64);
        if (!row.damaged)
            g_array_append_val(runs, run);
    }
    return runs;
}
