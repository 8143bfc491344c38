#include "store/player/game-rows.h"

#include "store/player/deal-columns.h"

#define INSERT_COMMAND "INSERT INTO commands VALUES (?, ?, ?)"

static void add_commands(LlkStoredGame *game, const LlkLog *log)
{
    for (int i = llk_line_chain_count(game->commands); i < llk_log_length(log); i++)
        game->commands =
            llk_line_chain_append(game->commands, llk_command_format(llk_log_command(log, i)));
    game->revision = llk_revision_new();
}

LlkStoredGame *llk_stored_game_new(const LlkGameEntry *entry, const LlkSetup *setup,
                                   const LlkLog *log)
{
    LlkStoredGame *game = g_atomic_rc_box_new0(LlkStoredGame);

    game->entry = *entry;
    game->setup = llk_setup_copy(setup);
    if (!setup->relaxed)
        game->setup.time_limit = llk_log_time_limit(log);
    game->deal = llk_step_ref(llk_log_deal(log));
    add_commands(game, log);
    return game;
}

LlkStoredGame *llk_stored_game_copy(const LlkStoredGame *game)
{
    LlkStoredGame *copy = g_atomic_rc_box_dup(sizeof *game, (gpointer)game);

    copy->setup = llk_setup_copy(&game->setup);
    if (game->deal != NULL)
        llk_step_ref(game->deal);
    llk_line_chain_ref(game->commands);
    return copy;
}

LlkStoredGame *llk_stored_game_continue(const LlkStoredGame *game, const LlkLog *log)
{
    LlkStoredGame *next = llk_stored_game_copy(game);

    next->earlier_revision = game->revision;
    next->earlier_count = llk_line_chain_count(game->commands);
    add_commands(next, log);
    return next;
}

static void clear_game(gpointer data)
{
    LlkStoredGame *game = data;

    llk_setup_clear(&game->setup);
    g_clear_pointer(&game->deal, llk_step_unref);
    llk_line_chain_unref(game->commands);
}

void llk_stored_game_unref(gpointer game)
{
    g_atomic_rc_box_release_full(game, clear_game);
}

void llk_game_id_derive(char id[LLK_GAME_ID_SIZE], const char *text)
{
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

    g_snprintf(id, LLK_GAME_ID_SIZE, "%.8s-%.4s-8%.3s-8%.3s-%.12s", sum, sum + 8, sum + 12,
               sum + 15, sum + 18);
}

void llk_game_id_branch(char id[LLK_GAME_ID_SIZE], gint64 revision)
{
    g_autofree char *seed = g_strdup_printf("%" G_GINT64_FORMAT, revision);

    llk_game_id_derive(id, seed);
}

static void insert(LlkDatabase *db, const LlkStoredGame *game, const LlkGameEntry *entry)
{
    g_autoptr(sqlite3_stmt) query = llk_database_query(
        db, "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, " LLK_DEAL_PARAMETERS ")", "sxsixxi",
        entry->id, game->revision, entry->mode, entry->is_current != FALSE, entry->queued,
        entry->left, entry->rounds_won);

    llk_deal_columns_write(db, query, &game->setup, game->deal);
    llk_database_run(db, "DELETE FROM commands WHERE game = ?", "s", entry->id);
    llk_line_chain_insert(game->commands, 0, db, INSERT_COMMAND, entry->id);
}

static void make_way(LlkDatabase *db, const LlkGameEntry *entry)
{
    if (entry->is_current)
        llk_database_run(db, "UPDATE games SET is_current = 0 WHERE mode = ? AND is_current", "s",
                         entry->mode);
}

/* By revision, because this instance's line of play may have become a game of its own. */
static char *find(LlkDatabase *db, gint64 revision)
{
    return llk_database_text(db, "SELECT id FROM games WHERE revision = ?", "x", revision);
}

void llk_game_rows_add(LlkDatabase *db, gconstpointer data)
{
    const LlkStoredGame *game = data;

    make_way(db, &game->entry);
    insert(db, game, &game->entry);
}

/* Another instance has continued or removed the game. This takes nothing from that one. */
static void insert_beside(LlkDatabase *db, const LlkStoredGame *game)
{
    LlkGameEntry entry = game->entry;

    if (llk_database_number(db, "SELECT 1 FROM games WHERE id = ?", "s", entry.id)) {
        llk_game_id_branch(entry.id, game->revision);
        llk_database_run(db,
                         "REPLACE INTO counted_games SELECT ? FROM counted_games WHERE game = ?",
                         "ss", entry.id, game->entry.id);
    }
    if (llk_database_number(db, "SELECT 1 FROM games WHERE mode = ? AND is_current", "s",
                            entry.mode))
        entry.is_current = FALSE;
    insert(db, game, &entry);
}

void llk_game_rows_append(LlkDatabase *db, gconstpointer data)
{
    const LlkStoredGame *game = data;
    g_autofree char *id = find(db, game->earlier_revision);

    if (id == NULL) {
        insert_beside(db, game);
        return;
    }
    llk_database_run(db, "UPDATE games SET revision = ? WHERE id = ?", "xs", game->revision, id);
    /* There are such rows only in a damaged game, from the first that did not replay. */
    llk_database_run(db, "DELETE FROM commands WHERE game = ? AND number >= ?", "si", id,
                     game->earlier_count);
    llk_line_chain_insert(game->commands, game->earlier_count, db, INSERT_COMMAND, id);
}

void llk_game_rows_update(LlkDatabase *db, gconstpointer data)
{
    const LlkStoredGame *game = data;
    const LlkGameEntry *entry = &game->entry;
    g_autofree char *found = find(db, game->revision);
    const char *id = found != NULL ? found : entry->id;

    if (!llk_database_number(db, "SELECT 1 FROM games WHERE id = ?", "s", id))
        return;
    make_way(db, entry);
    llk_database_run(
        db, "UPDATE games SET is_current = ?, queued = ?, left_at = ?, rounds_won = ? WHERE id = ?",
        "ixxis", entry->is_current != FALSE, entry->queued, entry->left, entry->rounds_won, id);
}

/* A game that has moved on since this instance saw it stays. */
void llk_game_rows_remove(LlkDatabase *db, gconstpointer data)
{
    const LlkStoredGame *game = data;
    g_autofree char *id = find(db, game->revision);

    llk_database_run(db, "DELETE FROM commands WHERE game = ?", "s", id);
    llk_database_run(db, "DELETE FROM games WHERE id = ?", "s", id);
}
