#include "store/player/kept-games.h"

#include "store/player/deal-columns.h"
#include "store/player/results.h"
#include "store/player/store-private.h"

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

void llk_kept_games_add(LlkDatabase *db, gint64 result, gint64 category, const LlkStoredGame *game)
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

static gboolean replay(LlkLog *log, const char *commands)
{
    g_auto(GStrv) lines = g_strsplit(commands, "\n", -1);

    for (int i = 0; lines[i] != NULL; i++) {
        g_auto(LlkCommand) command = {0};

        if (!llk_command_parse(lines[i], &command) || !llk_log_append(log, &command, NULL))
            return FALSE;
    }
    return TRUE;
}

LlkLog *llk_store_load_kept_game(LlkStore *store, const char *id, LlkSetup *setup)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query =
        llk_database_query(db,
                           "SELECT mode, commands, " LLK_DEAL_COLUMNS " FROM kept_games"
                           " WHERE result = (SELECT number FROM results WHERE game = ?)",
                           "s", id);
    LlkRow row = {.query = query};
    LlkSetup found = {0};

    if (!llk_database_step(db, query))
        return NULL;
    llk_row_copy_text(&row, found.mode, sizeof found.mode);

    const char *commands = llk_row_text(&row);
    g_autoptr(LlkLog) log = llk_deal_columns_read(&row, &found);

    if (log == NULL || !replay(log, commands)) {
        llk_setup_clear(&found);
        return NULL;
    }
    *setup = found;
    return g_steal_pointer(&log);
}
