#include "store/player/deal-columns.h"
#include "store/player/game-rows.h"
#include "store/recovery/merge.h"

/* Far more than a player can have. */
#define MAX_GAMES 1000
/* Puts a game from elsewhere before all that were left here, so that it pushes none of them out. */
#define LONG_AGO (G_GINT64_CONSTANT(1) << 32)

#define IS_BEGUN(schema)                                                                           \
    "(round > 1 OR won_before OR EXISTS (SELECT 1 FROM " schema ".commands"                        \
    " WHERE game = id AND line NOT LIKE '% clock'))"

/* Ours that has the same line of play, though one of the two may have gone further. */
static char *find_same(LlkDatabase *db, const char *id, gint64 revision)
{
    return llk_database_text(
        db,
        "SELECT id FROM main.games WHERE revision = ?2 OR (id = ?1 AND NOT EXISTS (SELECT 1"
        " FROM main.commands AS ours JOIN other.commands AS theirs USING (game, number)"
        " WHERE game = ?1 AND ours.line != theirs.line)) ORDER BY revision = ?2 DESC",
        "sx", id, revision);
}

static gboolean add_commands(LlkDatabase *db, const char *ours, const char *theirs)
{
    return llk_database_run(db,
                            "INSERT OR IGNORE INTO main.commands SELECT ?, number, line"
                            " FROM other.commands WHERE game = ? AND number NOT NULL",
                            "ss", ours, theirs);
}

/* One that has been finished here is over, and a deal that nobody has touched is no game yet. */
static gboolean is_wanted(const LlkMerge *merge, const char *id)
{
    return llk_merge_wants(merge, "games") &&
           llk_database_number(merge->db,
                               "SELECT 1 FROM other.games AS theirs WHERE id = ?1 AND ("
                               "(?2 AND EXISTS (SELECT 1 FROM main.commands WHERE game = ?1)) OR"
                               " (NOT EXISTS (SELECT 1 FROM main.results WHERE game = ?1) AND"
                               " (" IS_BEGUN("other") " OR NOT is_current OR NOT EXISTS"
                                                      " (SELECT 1 FROM main.games WHERE mode = "
                                                      "theirs.mode AND is_current))))",
                               "si", id, merge->gaps != NULL);
}

static void add_game(const LlkMerge *merge, const char *theirs, gint64 revision)
{
    LlkDatabase *db = merge->db;
    char id[LLK_GAME_ID_SIZE];

    g_strlcpy(id, theirs, sizeof id);
    if (llk_database_number(db, "SELECT 1 FROM main.games WHERE id = ?", "s", id))
        llk_game_id_branch(id, revision);
    if (!llk_database_run(db,
                          "INSERT OR IGNORE INTO main.games SELECT ?, revision, mode, is_current,"
                          " queued, left_at - ?, rounds_won, " LLK_DEAL_COLUMNS
                          " FROM other.games WHERE id = ?",
                          "sxs", id, merge->gaps == NULL ? LONG_AGO : (gint64)0, theirs))
        return;
    add_commands(db, id, theirs);
    llk_database_run(db,
                     "INSERT OR IGNORE INTO main.counted_games SELECT ?1 FROM other.counted_games"
                     " WHERE game = ?2 AND ?1 != ?2",
                     "ss", id, theirs);
    /* A mode has one current game: the one that was here, if it was begun. */
    llk_database_run(
        db,
        "UPDATE main.games SET is_current = id = (SELECT id FROM main.games"
        " WHERE is_current AND mode = (SELECT mode FROM main.games WHERE id = ?1)"
        " ORDER BY " IS_BEGUN(
            "main") " DESC, id = ?1)"
                    " WHERE is_current AND mode = (SELECT mode FROM main.games WHERE id = ?1)",
        "s", id);
}

void llk_merge_games(const LlkMerge *merge)
{
    LlkDatabase *db = merge->db;
    g_autoptr(sqlite3_stmt) games = llk_database_query(
        db, "SELECT id, revision FROM other.games ORDER BY rowid LIMIT ?", "i", MAX_GAMES);

    while (llk_database_step(db, games)) {
        LlkRow row = {.query = games};
        char theirs[LLK_GAME_ID_SIZE];

        llk_row_copy_text(&row, theirs, sizeof theirs);

        const gint64 revision = llk_row_number(&row, G_MININT64, G_MAXINT64);
        g_autofree char *ours = find_same(db, theirs, revision);

        if (ours == NULL && !row.damaged && is_wanted(merge, theirs))
            add_game(merge, theirs, revision);
        else if (ours != NULL && llk_merge_wants(merge, "commands") &&
                 add_commands(db, ours, theirs) && merge->gaps == NULL)
            llk_database_run(db, "UPDATE main.games SET revision = ? WHERE id = ?", "xs", revision,
                             ours);
    }
}
