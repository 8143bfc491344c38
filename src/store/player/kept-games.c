#include "store/player/deal-columns.h"
#include "store/player/results.h"
#include "store/player/store-private.h"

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

char *llk_store_dup_kept_title(LlkStore *store, const char *id)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autofree char *title = llk_database_text(
        db,
        "SELECT title FROM kept_games WHERE result = (SELECT number FROM results WHERE game = ?)",
        "s", id);

    return title != NULL ? g_utf8_make_valid(title, -1) : NULL;
}
