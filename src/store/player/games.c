#include "store/player/games.h"

#include "store/player/deal-columns.h"
#include "store/player/game-rows.h"
#include "store/player/store-private.h"

#define ENTRY_COLUMNS "id, mode, is_current, queued, left_at, rounds_won, revision"
/* Far above any real value, and far below an overflow. */
#define MAX_ORDER (G_MAXINT64 / 2)

static GHashTable *known_games(LlkStore *store)
{
    return llk_store_get_known(store, "games", llk_stored_game_unref);
}

static const LlkStoredGame *recall(LlkStore *store, const char *id)
{
    return g_hash_table_lookup(known_games(store), id);
}

LlkStoredGame *llk_store_dup_known_game(LlkStore *store, const char *id)
{
    const LlkStoredGame *known = recall(store, id);

    return known != NULL && known->deal != NULL ? llk_stored_game_copy(known) : NULL;
}

/* This and the next take over the game. */
static void remember(LlkStore *store, const char *id, LlkStoredGame *game)
{
    g_hash_table_insert(known_games(store), g_strdup(id), game);
}

static void write_game(LlkStore *store, void (*apply)(LlkDatabase *, gconstpointer),
                       LlkStoredGame *game)
{
    const LlkStake stake = apply == llk_game_rows_append ? LLK_STAKE_GAME : LLK_STAKE_NOTHING;

    remember(store, game->entry.id, g_atomic_rc_box_acquire(game));
    llk_store_write(store, (LlkChange){apply, game, llk_stored_game_unref, stake, NULL});
}

static LlkStoredGame *read_entry(LlkRow *row)
{
    LlkStoredGame *game = g_atomic_rc_box_new0(LlkStoredGame);
    LlkGameEntry *entry = &game->entry;

    llk_row_copy_text(row, entry->id, sizeof entry->id);
    llk_row_copy_text(row, entry->mode, sizeof entry->mode);

    /* A wrong place in line is no reason to lose a game. */
    const gboolean damaged = row->damaged;
    entry->is_current = llk_row_int(row, 0, 1);
    entry->queued = llk_row_number(row, -MAX_ORDER, MAX_ORDER);
    entry->left = llk_row_number(row, -MAX_ORDER, MAX_ORDER);
    entry->rounds_won = llk_row_int(row, 0, LLK_MAX_ROUND);
    game->revision = llk_row_number(row, G_MININT64, G_MAXINT64);
    row->damaged = damaged;
    return game;
}

GArray *llk_store_list_games(LlkStore *store)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(LlkGameEntry));
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query =
        llk_database_query(db, "SELECT " ENTRY_COLUMNS " FROM games ORDER BY rowid", "");

    while (llk_database_step(db, query)) {
        LlkRow row = {.query = query};
        LlkStoredGame *game = read_entry(&row);
        const LlkStoredGame *known = recall(store, game->entry.id);

        if (!row.damaged)
            g_array_append_val(entries, game->entry);
        if (!row.damaged && known == NULL)
            remember(store, game->entry.id, game);
        else
            llk_stored_game_unref(game);
    }
    return entries;
}

/* From where the log ends. Returns FALSE at the first command that is missing, unreadable or
 * against the rules. */
static gboolean replay(LlkDatabase *db, LlkStoredGame *game, LlkLog *log)
{
    g_autoptr(sqlite3_stmt) query = llk_database_query(
        db, "SELECT number, line FROM commands WHERE game = ? AND number >= ? ORDER BY number",
        "si", game->entry.id, llk_log_length(log));

    while (llk_database_step(db, query)) {
        const char *line = (const char *)sqlite3_column_text(query, 1);
        g_auto(LlkCommand) command = {0};

        if (sqlite3_column_int64(query, 0) != llk_log_length(log) || line == NULL ||
            !llk_command_parse(line, &command) || !llk_log_append(log, &command, NULL))
            return FALSE;
        game->commands = llk_line_chain_append(game->commands, g_strdup(line));
    }
    return TRUE;
}

/* The first query stays open, so that another instance cannot write between the two. */
static LlkStoredGame *read_game(LlkDatabase *db, const char *id, const LlkStoredGame *known,
                                LlkLog **log, gboolean *is_whole)
{
    g_autoptr(sqlite3_stmt) query = llk_database_query(
        db,
        "SELECT " ENTRY_COLUMNS ", " LLK_DEAL_COLUMNS " FROM games"
        " WHERE id = ?1 OR revision = ?2 ORDER BY revision = ?2 DESC, id = ?1 DESC",
        known != NULL ? "sx" : "s", id, known != NULL ? known->revision : 0);
    LlkRow row = {.query = query};

    if (!llk_database_step(db, query))
        return NULL;

    LlkStoredGame *game = read_entry(&row);
    g_strlcpy(game->setup.mode, game->entry.mode, sizeof game->setup.mode);
    *log = llk_deal_columns_read(&row, &game->setup);
    if (*log != NULL) {
        game->deal = llk_step_ref(llk_log_deal(*log));
        *is_whole = replay(db, game, *log);
    }
    g_strlcpy(game->entry.id, id, sizeof game->entry.id);
    return game;
}

/* SQLite sees nothing wrong with a game that only the rules refuse. The last good copy may have
 * more of it than `*log`, which it then replaces. Returns the game as it is to be stored, or NULL.
 */
static LlkStoredGame *mend_from_copy(LlkStore *store, LlkDatabase *db, const LlkStoredGame *damaged,
                                     LlkLog **log, gboolean *is_whole)
{
    const char *id = damaged->entry.id;

    if (!llk_database_number(db, "SELECT 1 FROM games WHERE id = ? AND revision = ?", "sx", id,
                             damaged->revision))
        return NULL;

    g_autoptr(LlkDatabase) copy = llk_store_read_copy(store);
    g_autoptr(LlkLog) earlier = NULL;
    LlkStoredGame *game = read_game(copy, id, NULL, &earlier, &(gboolean){FALSE});

    if (earlier == NULL || (*log != NULL && llk_log_length(earlier) <= llk_log_length(*log))) {
        g_clear_pointer(&game, llk_stored_game_unref);
        return NULL;
    }
    *is_whole = replay(db, game, earlier);
    game->entry = damaged->entry;
    game->revision = llk_revision_new();
    g_clear_pointer(log, llk_log_free);
    *log = g_steal_pointer(&earlier);
    return game;
}

LlkLog *llk_store_load_game(LlkStore *store, const char *id, LlkSetup *setup)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(LlkLog) log = NULL;
    gboolean is_whole = FALSE;
    LlkStoredGame *game = read_game(db, id, recall(store, id), &log, &is_whole);

    if (game == NULL || db->fault != 0) {
        g_clear_pointer(&game, llk_stored_game_unref);
        /* With no revision, a removal leaves what could not be read alone. */
        remember(store, id, g_atomic_rc_box_new0(LlkStoredGame));
        return NULL;
    }
    remember(store, id, game);

    LlkStoredGame *mended = is_whole ? NULL : mend_from_copy(store, db, game, &log, &is_whole);
    if (mended != NULL) {
        *setup = llk_setup_copy(&mended->setup);
        llk_store_tell(store, is_whole ? LLK_NOTICE_GAME_MENDED : LLK_NOTICE_GAME_CUT);
        write_game(store, llk_game_rows_add, mended);
        return g_steal_pointer(&log);
    }
    if (log == NULL) {
        llk_store_tell(store, LLK_NOTICE_GAME_LOST);
        llk_store_remove_game(store, id);
        return NULL;
    }
    *setup = llk_setup_copy(&game->setup);
    if (!is_whole) {
        llk_store_tell(store, LLK_NOTICE_GAME_CUT);
        write_game(store, llk_game_rows_append, llk_stored_game_continue(game, log));
    }
    return g_steal_pointer(&log);
}

void llk_store_add_game(LlkStore *store, const LlkGameEntry *entry, const LlkSetup *setup,
                        const LlkLog *log)
{
    write_game(store, llk_game_rows_add, llk_stored_game_new(entry, setup, log));
}

static const LlkStoredGame *recall_or_list(LlkStore *store, const char *id)
{
    if (recall(store, id) == NULL)
        g_array_unref(llk_store_list_games(store));
    return recall(store, id);
}

void llk_store_update_game(LlkStore *store, const LlkGameEntry *entry)
{
    const LlkStoredGame *known = recall_or_list(store, entry->id);

    if (known == NULL)
        return;

    LlkStoredGame *game = llk_stored_game_copy(known);
    game->entry = *entry;
    write_game(store, llk_game_rows_update, game);
}

void llk_store_remove_game(LlkStore *store, const char *id)
{
    const LlkStoredGame *known = recall_or_list(store, id);

    if (known == NULL)
        return;
    llk_store_write(store, (LlkChange){llk_game_rows_remove, llk_stored_game_copy(known),
                                       llk_stored_game_unref, LLK_STAKE_NOTHING, NULL});
    /* Remembered as unread: what is left under this id is another instance's. */
    remember(store, id, g_atomic_rc_box_new0(LlkStoredGame));
}

void llk_store_append_command(LlkStore *store, const char *id, const LlkLog *log)
{
    const LlkStoredGame *known = recall(store, id);

    /* Only a game that was added or loaded has a log to continue. */
    if (known != NULL && known->deal != NULL &&
        llk_line_chain_count(known->commands) < llk_log_length(log))
        write_game(store, llk_game_rows_append, llk_stored_game_continue(known, log));
}

char *llk_store_dup_last_mode(LlkStore *store)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);

    return llk_database_text(db, "SELECT value FROM state WHERE name = 'last-mode'", "");
}

static void write_last_mode(LlkDatabase *db, const char *mode, int unused)
{
    llk_database_run(db, "REPLACE INTO state VALUES ('last-mode', ?)", "s", mode);
}

void llk_store_set_last_mode(LlkStore *store, const char *mode)
{
    llk_store_write_number(store, LLK_STAKE_NOTHING, write_last_mode, mode, 0);
}
