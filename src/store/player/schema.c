#include "store/player/schema.h"

/* Up to 2 MB are checked in a few milliseconds. */
#define SMALL_PAGES 512
/* Version 1 was the key files. */
#define FIRST_VERSION 2
#define VERSION (FIRST_VERSION + (int)G_N_ELEMENTS(migrations) - 1)

#define DEAL_IN_VERSION_2                                                                          \
    "time_limit INTEGER, relaxed INTEGER, name TEXT, round INTEGER, won_before INTEGER,"           \
    " first_types INTEGER, first_time_limit INTEGER, slides INTEGER, run_score INTEGER,"           \
    " run_is_unranked INTEGER, late INTEGER, title TEXT, words TEXT, rows INTEGER,"                \
    " columns INTEGER, slide TEXT, cells TEXT, proof TEXT"

/* Each makes the next version. Never edit a released one: see docs/reference/stored-data.md. */
static const char *const migrations[] = {
    "CREATE TABLE games (id TEXT PRIMARY KEY, revision INTEGER, mode TEXT, is_current INTEGER,"
    " queued INTEGER, left_at INTEGER, rounds_won INTEGER, " DEAL_IN_VERSION_2 ");"
    "CREATE TABLE commands (game TEXT, number INTEGER, line TEXT, PRIMARY KEY (game, number));"
    "CREATE TABLE deal_marks (deal TEXT, game TEXT, marks INTEGER, PRIMARY KEY (deal, game))"
    " WITHOUT ROWID;"
    "CREATE TABLE counted_games (game TEXT PRIMARY KEY) WITHOUT ROWID;"
    "CREATE TABLE totals (name TEXT PRIMARY KEY, value INTEGER) WITHOUT ROWID;"
    "CREATE TABLE bests (mode TEXT, name TEXT, rows INTEGER, columns INTEGER, types INTEGER,"
    " slide TEXT, time_limit INTEGER, relaxed INTEGER, score INTEGER, seconds INTEGER,"
    " PRIMARY KEY (mode, name, rows, columns, types, slide, time_limit, relaxed));"
    "CREATE TABLE categories (id INTEGER PRIMARY KEY, mode TEXT, name TEXT, rows INTEGER,"
    " columns INTEGER, types INTEGER, slide TEXT, time_limit INTEGER, relaxed INTEGER,"
    " UNIQUE (mode, name, rows, columns, types, slide, time_limit, relaxed));"
    "CREATE TABLE results (number INTEGER PRIMARY KEY, game TEXT UNIQUE, category INTEGER,"
    " finished INTEGER, time_ms INTEGER, score INTEGER, won INTEGER, help INTEGER, rank INTEGER);"
    "CREATE INDEX results_by_time ON results (category, rank, time_ms) WHERE rank > 0;"
    /* Its condition is spelt differently, so that each query can use only its own index. */
    "CREATE INDEX results_by_date ON results (category) WHERE rank != 0;"
    "CREATE TABLE time_counts (category INTEGER, second INTEGER, wins INTEGER,"
    " PRIMARY KEY (category, second)) WITHOUT ROWID;"
    "CREATE TABLE kept_games (result INTEGER PRIMARY KEY, category INTEGER, mode "
    "TEXT, " DEAL_IN_VERSION_2 ", commands TEXT);"
    "CREATE INDEX kept_games_by_category ON kept_games (category);"
    "CREATE TABLE runs (id TEXT, timed INTEGER, first_types INTEGER, first_time_limit INTEGER,"
    " slides INTEGER, rounds INTEGER, score INTEGER, completed INTEGER, finished INTEGER,"
    " PRIMARY KEY (id, timed)) WITHOUT ROWID;"
    "CREATE INDEX runs_by_score ON runs (timed, score DESC, finished);"
    "CREATE TABLE stars (level TEXT PRIMARY KEY, stars INTEGER) WITHOUT ROWID;"
    "CREATE TABLE daily_wins (day INTEGER PRIMARY KEY, utc_offset INTEGER);"
    "CREATE TABLE journals (name TEXT PRIMARY KEY, revision INTEGER) WITHOUT ROWID;"
    "CREATE TABLE journal_lines (journal TEXT, number INTEGER, line TEXT,"
    " PRIMARY KEY (journal, number));"
    "CREATE TABLE things (id TEXT PRIMARY KEY, kind TEXT, title TEXT);"
    "CREATE TABLE parts (thing TEXT, name TEXT, bytes BLOB, PRIMARY KEY (thing, name));"
    "CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;"
    "CREATE TABLE imported_files (name TEXT PRIMARY KEY) WITHOUT ROWID;",

    "CREATE TABLE removed (id TEXT PRIMARY KEY, kind TEXT, title TEXT, origin TEXT, how INTEGER,"
    " removed_at INTEGER, place INTEGER);"
    "CREATE TABLE part_sums (thing TEXT, name TEXT, sum INTEGER, PRIMARY KEY (thing, name))"
    " WITHOUT ROWID;"
    "CREATE TABLE notices (text TEXT);"
    "INSERT OR IGNORE INTO part_sums SELECT thing, name, checksum(bytes) FROM parts;"
    "UPDATE state SET value = 'ghost' WHERE name = 'last-mode' AND value = 'race'"
    " AND EXISTS (SELECT 1 FROM journal_lines WHERE journal = 'ghost-in-view');"
    "DELETE FROM journal_lines WHERE journal = 'ghost-in-view';"
    "DELETE FROM journals WHERE name = 'ghost-in-view';",

    "CREATE TABLE races (id TEXT PRIMARY KEY, finished_ms INTEGER, kind INTEGER, seat INTEGER,"
    " seats INTEGER, place INTEGER, pairs_left INTEGER, time_ms INTEGER, rivals TEXT, lines TEXT);",

    /* The command `mistake`, at which an older release would cut a game short. */
    "",
};

static gint64 get_version(LlkDatabase *db)
{
    return llk_database_number(db, "PRAGMA user_version", "");
}

static void migrate(LlkDatabase *db, int version)
{
    g_autofree char *stamp = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                             LLK_APPLICATION_ID, version);

    llk_database_script(db, "BEGIN IMMEDIATE");
    for (gint64 next = MAX(get_version(db) + 1, FIRST_VERSION); next <= version; next++)
        llk_database_script(db, migrations[next - FIRST_VERSION]);
    llk_database_script(db, stamp);
    llk_database_finish(db);
}

int llk_schema_get_version(void)
{
    return VERSION;
}

LlkDatabase *llk_schema_new_database_at(int version)
{
    LlkDatabase *db = llk_database_new_in_memory();

    migrate(db, version >= FIRST_VERSION ? MIN(version, VERSION) : VERSION);
    return db;
}

LlkDatabase *llk_schema_new_database(void)
{
    return llk_schema_new_database_at(VERSION);
}

void llk_schema_upgrade(LlkDatabase *db)
{
    if (get_version(db) < VERSION)
        migrate(db, VERSION);
}

gint64 llk_schema_get_save_time(LlkDatabase *db)
{
    return llk_database_number(db, "SELECT value FROM state WHERE name = 'saved-at'", "");
}

gint64 llk_schema_stamp(LlkDatabase *db, gint64 time)
{
    const gint64 last = CLAMP(llk_schema_get_save_time(db), 0, G_MAXINT64 - 1);
    const gint64 stamp = MAX(time, last + 1);

    llk_database_run(db, "REPLACE INTO state VALUES ('saved-at', ?)", "x", stamp);
    return stamp;
}

static char *describe_table(LlkDatabase *db, const char *name)
{
    return llk_database_text(
        db, "SELECT group_concat(name || ' ' || type || pk) FROM pragma_table_info(?)", "s", name);
}

/* SQLite's own check passes a table that is missing, or a column that has another name. */
static void check_tables(LlkDatabase *db)
{
    g_autoptr(LlkDatabase) model = llk_schema_new_database();
    g_autoptr(sqlite3_stmt) tables =
        llk_database_query(model, "SELECT name FROM sqlite_schema WHERE type = 'table'", "");

    while (llk_database_step(model, tables)) {
        const char *name = llk_row_text(&(LlkRow){.query = tables});
        g_autofree char *expected = describe_table(model, name);
        g_autofree char *found = describe_table(db, name);

        if (g_strcmp0(expected, found) != 0)
            llk_database_fail(db, LLK_FAULT_DAMAGED);
    }
}

static void check_pages(LlkDatabase *db, const char *table_or_limit)
{
    g_autofree char *sql = g_strdup_printf("PRAGMA integrity_check(%s)", table_or_limit);
    g_autofree char *verdict = llk_database_text(db, sql, "");

    if (g_strcmp0(verdict, "ok") != 0)
        llk_database_fail(db, LLK_FAULT_DAMAGED);
}

/* The other tables grow with every game or photo. */
static void check_essentials(LlkDatabase *db)
{
    static const char *const tables[] = {
        "games",    "commands",      "totals", "bests", "categories",     "stars",   "daily_wins",
        "journals", "journal_lines", "things", "state", "imported_files", "removed", "notices",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
        check_pages(db, tables[i]);
}

/* Nor does it look into the pages that hold the rest of a long value. */
static void check_values(LlkDatabase *db)
{
    if (llk_database_number(
            db,
            "SELECT 1 FROM part_sums LEFT JOIN parts USING (thing, name)"
            " WHERE bytes NOT NULL AND sum != checksum(bytes)"
            " UNION ALL SELECT 1 FROM (SELECT cells || coalesce(proof, '') AS text FROM games"
            " UNION ALL SELECT commands FROM kept_games UNION ALL SELECT line FROM commands"
            " UNION ALL SELECT lines FROM races"
            " UNION ALL SELECT line FROM journal_lines) WHERE instr(CAST(text AS BLOB), x'00')",
            ""))
        llk_database_fail(db, LLK_FAULT_DAMAGED);
}

gboolean llk_schema_is_large(LlkDatabase *db)
{
    return llk_database_number(db, "PRAGMA page_count", "") > SMALL_PAGES;
}

void llk_schema_accept(LlkDatabase *db, LlkCheck check)
{
    const gint64 version = get_version(db);

    if (llk_database_number(db, "PRAGMA application_id", "") != LLK_APPLICATION_ID ||
        version < FIRST_VERSION)
        llk_database_fail(db, LLK_FAULT_DAMAGED);
    if (version > VERSION)
        llk_database_fail(db, LLK_FAULT_NEWER);

    const gboolean is_thorough =
        check == LLK_CHECK_EVERYTHING || version != VERSION || !llk_schema_is_large(db);
    if (is_thorough)
        check_pages(db, "1");
    else
        check_essentials(db);
    if (db->fault == 0)
        llk_schema_upgrade(db);
    if (db->fault == 0)
        check_tables(db);
    if (is_thorough)
        check_values(db);
}
