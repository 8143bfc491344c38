#include "store/recovery/merge.h"

#include "store/player/category-columns.h"
#include "store/player/deal-columns.h"
#include "store/player/journals.h"
#include "store/player/merges.h"

#define LATE_WINS "'" LLK_LATE_WINS_JOURNAL "'"

/* A NULL would make a key unlike any other, even itself. */
#define HAS_CATEGORY "(" LLK_CATEGORY_COLUMNS ") = (" LLK_CATEGORY_COLUMNS ")"

/* Each result's category, by the number that it has here. */
#define THEIR_RESULTS                                                                              \
    "(SELECT theirs.*, ours.id AS our_category FROM other.results AS theirs"                       \
    " JOIN other.categories AS named ON named.id = category"                                       \
    " JOIN main.categories AS ours USING (" LLK_CATEGORY_COLUMNS "))"

static const struct {
    const char *table;
    const char *sql;
} steps[] = {
    {"totals", "INSERT INTO main.totals SELECT * FROM other.totals WHERE value NOT NULL"
               " ON CONFLICT DO UPDATE SET value = max(value, excluded.value)"},
    {"counted_games", "INSERT OR IGNORE INTO main.counted_games SELECT * FROM other.counted_games"},
    {"stars", "INSERT INTO main.stars SELECT * FROM other.stars WHERE stars NOT NULL"
              " ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)"},
    {"daily_wins", "INSERT OR IGNORE INTO main.daily_wins SELECT * FROM other.daily_wins"},
    {"deal_marks", "INSERT INTO main.deal_marks SELECT * FROM other.deal_marks"
                   " WHERE game || marks NOT NULL"
                   " ON CONFLICT DO UPDATE SET marks = marks | excluded.marks"},
    {"bests", "INSERT INTO main.bests SELECT * FROM other.bests"
              " WHERE score NOT NULL AND " HAS_CATEGORY " " LLK_KEEP_THE_BETTER},
    {"runs",
     "REPLACE INTO main.runs SELECT * FROM other.runs AS theirs WHERE timed + score NOT NULL"
     " AND NOT EXISTS (SELECT 1 FROM main.runs WHERE id = theirs.id"
     " AND timed = theirs.timed AND score >= theirs.score)"},
    {"categories", "INSERT OR IGNORE INTO main.categories SELECT * FROM other.categories"
                   " WHERE id IN (SELECT category FROM main.results) AND " HAS_CATEGORY ";"
                   "DELETE FROM main.results WHERE category NOT IN (SELECT id FROM categories)"},
    {"results",
     "INSERT OR IGNORE INTO main.categories SELECT NULL, " LLK_CATEGORY_COLUMNS
     " FROM other.categories WHERE " HAS_CATEGORY ";"
     /* A lost game that was played on has a later result. */
     "DELETE FROM main.results WHERE finished < (SELECT finished FROM " THEIR_RESULTS
     " WHERE game = results.game);"
     "DELETE FROM main.kept_games WHERE result NOT IN (SELECT number FROM main.results);"
     "INSERT OR IGNORE INTO main.results SELECT NULL, game, our_category, finished, time_ms, score,"
     " won, help, rank FROM " THEIR_RESULTS " AS new WHERE game NOT NULL OR NOT EXISTS"
     " (SELECT 1 FROM main.results WHERE game IS NULL AND category = our_category"
     " AND time_ms IS new.time_ms AND score IS new.score) ORDER BY number"},
    {"races", "INSERT OR IGNORE INTO main.races SELECT * FROM other.races WHERE id NOT NULL"},
    {"state",
     "INSERT OR IGNORE INTO main.state SELECT * FROM other.state WHERE name = 'last-mode'"},
    /* A journal is one story, so of two the one that is here stays. */
    {"journals",
     "INSERT OR IGNORE INTO main.journal_lines SELECT * FROM other.journal_lines"
     " WHERE number NOT NULL AND journal IN (SELECT name FROM other.journals)"
     " AND journal NOT IN (SELECT name FROM main.journals UNION"
     " SELECT journal FROM main.journal_lines);"
     "INSERT OR IGNORE INTO main.journals SELECT DISTINCT journal, coalesce((SELECT revision"
     " FROM other.journals WHERE name = journal), 1) FROM main.journal_lines"},
};

/* One side's total, with the games that only the second has in `table`. */
static gint64 count_with(LlkDatabase *db, const char *total, const char *table,
                         const char *condition, const char *one, const char *second)
{
    g_autofree char *sql = g_strdup_printf(
        "SELECT coalesce((SELECT value FROM %s.totals WHERE name = ?), 0) + count(*)"
        " FROM (SELECT game FROM %s.%s WHERE %s EXCEPT SELECT game FROM %s.%s WHERE %s)",
        one, second, table, condition, one, table, condition);

    return llk_database_number(db, sql, "s", total);
}

/* A game that both have counted counts once, and what a total holds beyond its rows is kept. */
static void merge_count(LlkDatabase *db, const char *total, const char *table,
                        const char *condition)
{
    const gint64 ours = count_with(db, total, table, condition, "main", "other");
    const gint64 theirs = count_with(db, total, table, condition, "other", "main");

    if (ours > 0 || theirs > 0)
        llk_database_run(db, "REPLACE INTO main.totals VALUES (?, ?)", "sx", total,
                         MAX(ours, theirs));
}

static void fill_journal_lines(LlkDatabase *db)
{
    llk_database_script(
        db, "INSERT OR IGNORE INTO main.journal_lines SELECT * FROM other.journal_lines"
            " WHERE number NOT NULL AND journal IN (SELECT name FROM main.journals EXCEPT"
            " SELECT journal FROM main.journal_lines AS ours JOIN other.journal_lines AS theirs"
            " USING (journal, number) WHERE ours.line != theirs.line)");
}

static void join_late_wins(LlkDatabase *db)
{
    llk_database_script(
        db, "CREATE TEMP TABLE dates AS SELECT DISTINCT line FROM (SELECT * FROM main.journal_lines"
            " UNION ALL SELECT * FROM other.journal_lines) WHERE journal = " LATE_WINS ";"
            "DELETE FROM main.journal_lines WHERE journal = " LATE_WINS ";"
            "INSERT INTO main.journal_lines SELECT " LATE_WINS ", rowid - 1, line FROM dates;"
            "INSERT OR IGNORE INTO main.journals SELECT " LATE_WINS ", 1 FROM dates;"
            "DROP TABLE dates");
}

static void merge_kept_games(LlkDatabase *db)
{
    llk_database_script(
        db, "INSERT OR IGNORE INTO main.kept_games"
            " SELECT ours.number, ours.category, mode, " LLK_DEAL_COLUMNS ", commands"
            " FROM other.kept_games JOIN other.results AS theirs ON theirs.number = result"
            " JOIN main.results AS ours USING (game, finished)");
}

/* The latest result is the one with the highest number. */
static void order_results(LlkDatabase *db)
{
    llk_database_script(db,
                        "CREATE TEMP TABLE moves (old INTEGER PRIMARY KEY, new INTEGER);"
                        "INSERT INTO moves SELECT * FROM (SELECT number,"
                        " row_number() OVER (ORDER BY finished, number) AS new FROM main.results)"
                        " WHERE new != number;"
                        "UPDATE main.results SET number = -new FROM moves WHERE number = old;"
                        "UPDATE main.kept_games SET result = -new FROM moves WHERE result = old;"
                        "UPDATE main.results SET number = -number WHERE number < 0;"
                        "UPDATE main.kept_games SET result = -result WHERE result < 0;"
                        "DROP TABLE moves");
}

void llk_merge(const LlkMerge *merge)
{
    LlkDatabase *db = merge->db;

    /* First, since these compare the rows from before the merge. */
    if (llk_merge_wants(merge, "totals")) {
        merge_count(db, LLK_TOTAL_GAMES, "counted_games", "true");
        merge_count(db, LLK_TOTAL_WINS, "results", "won AND game NOT NULL");
    }
    llk_merge_games(merge);
    llk_merge_things(merge);
    /* Damage may have left numbers that would be in the way. */
    llk_database_script(db, "DELETE FROM main.results WHERE number < 1 OR number > 1e15");
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
        if (llk_merge_wants(merge, steps[i].table))
            llk_database_script(db, steps[i].sql);
    llk_database_script(
        db, "DELETE FROM main.kept_games WHERE result NOT IN (SELECT number FROM main.results)");
    if (merge->gaps != NULL && llk_merge_wants(merge, "journal_lines"))
        fill_journal_lines(db);
    if (llk_merge_wants(merge, "journal_lines"))
        join_late_wins(db);
    if (llk_merge_wants(merge, "results") || llk_merge_wants(merge, "kept_games"))
        merge_kept_games(db);
    if (llk_merge_wants(merge, "results"))
        order_results(db);
    llk_races_drop_old(db);
    llk_database_script(db, "DELETE FROM main.time_counts;"
                            "INSERT OR IGNORE INTO main.time_counts SELECT category,"
                            " time_ms / 1000, count(*) FROM main.results WHERE rank = 1"
                            " GROUP BY 1, 2");
}
