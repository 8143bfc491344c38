#include "store/player/game-rows.h"
#include "store/player/parts.h"
#include "store/recovery/merge.h"

/* More than any title that the game makes. */
#define MAX_TITLE "400"

static void add_rows(LlkDatabase *db, const char *ours, const char *theirs, const char *suffix)
{
    llk_database_run(db,
                     "INSERT OR IGNORE INTO main.things SELECT ?, kind, substr(title, 1, " MAX_TITLE
                     ") || ? FROM other.things WHERE id = ?",
                     "sss", ours, suffix, theirs);
    llk_database_run(db,
                     "INSERT OR IGNORE INTO main.removed SELECT ?1, kind,"
                     " substr(title, 1, " MAX_TITLE "), origin, how, min(removed_at, ?3), place"
                     " FROM other.removed WHERE id = ?2 AND NOT " LLK_IS_LISTED("main", "?1"),
                     "ssx", ours, theirs, g_get_real_time() / G_USEC_PER_SEC);
}

static gboolean has_content(LlkDatabase *db, const char *id)
{
    return llk_database_number(db, "SELECT 1 FROM main.parts WHERE thing = ? AND " LLK_IS_CONTENT,
                               "s", id) != 0;
}

static void add_missing_parts(LlkDatabase *db, const char *ours, const char *theirs)
{
    llk_database_run(db,
                     "INSERT OR IGNORE INTO main.parts SELECT ?, name, bytes FROM other.parts"
                     " WHERE thing = ? AND name NOT NULL",
                     "ss", ours, theirs);
    llk_database_run(db,
                     "INSERT OR IGNORE INTO main.part_sums SELECT ?, name, sum"
                     " FROM other.part_sums JOIN other.parts USING (thing, name) WHERE thing = ?",
                     "ss", ours, theirs);
}

/* Of two places in one word list, the one with the later round. */
static void take_further_place(LlkDatabase *db, const char *id)
{
    if (llk_database_run(db,
                         "DELETE FROM main.parts WHERE thing = ?1 AND name = 'place'"
                         " AND CAST(bytes AS INTEGER) < (SELECT CAST(bytes AS INTEGER)"
                         " FROM other.parts WHERE thing = ?1 AND name = 'place')",
                         "s", id))
        llk_database_run(db, "DELETE FROM main.part_sums WHERE thing = ? AND name = 'place'", "s",
                         id);
}

/* A text that stands for their version of a thing, or NULL if ours is the same. */
static char *describe_other_version(LlkDatabase *db, const char *id)
{
    return llk_database_text(
        db,
        "SELECT ?1 || sum FROM other.parts AS theirs JOIN other.part_sums USING (thing, name)"
        " WHERE thing = ?1 AND " LLK_IS_MAIN_PART " AND NOT EXISTS (SELECT 1 FROM main.parts"
        " WHERE thing = ?1 AND name = theirs.name AND bytes = theirs.bytes)",
        "s", id);
}

/* Nothing says which of two versions is the wanted one, so both are listed. */
static void merge_thing(LlkDatabase *db, const char *id)
{
    const gboolean is_here =
        llk_database_number(db, "SELECT " LLK_IS_LISTED("main", "?1"), "s", id) != 0;
    g_autofree char *version = is_here ? describe_other_version(db, id) : NULL;
    char beside[LLK_GAME_ID_SIZE];

    if (version == NULL || !has_content(db, id)) {
        add_rows(db, id, id, "");
        take_further_place(db, id);
        add_missing_parts(db, id, id);
        return;
    }
    llk_game_id_derive(beside, version);
    if (!llk_database_number(db, "SELECT " LLK_IS_LISTED("main", "?1"), "s", beside)) {
        add_rows(db, beside, id, " (2)");
        add_missing_parts(db, beside, id);
    }
}

/* An earlier version is better than none, but what was removed since stays removed. */
static void fill_thing(const LlkMerge *merge, const char *id)
{
    LlkDatabase *db = merge->db;
    const gboolean is_known =
        llk_database_number(db, "SELECT 1 FROM main.part_sums WHERE thing = ?", "s", id) ||
        llk_database_number(db, "SELECT " LLK_IS_LISTED("main", "?1"), "s", id);

    if (!is_known &&
        (!llk_merge_wants(merge, "parts") || !llk_merge_wants(merge, "part_sums") ||
         llk_database_number(db, "SELECT 1 FROM main.removed WHERE origin = ?", "s", id)))
        return;
    if (llk_merge_wants(merge, "things") || llk_merge_wants(merge, "removed"))
        add_rows(db, id, id, "");
    if (llk_merge_wants(merge, "parts") && !has_content(db, id))
        add_missing_parts(db, id, id);
    /* A list's pairs and its text have to agree, and either gives the other. */
    llk_database_run(db,
                     "INSERT OR IGNORE INTO main.parts SELECT thing, name, bytes FROM other.parts"
                     " JOIN main.part_sums USING (thing, name)"
                     " WHERE thing = ? AND name NOT IN ('words', 'source', 'digest')",
                     "s", id);
}

/* A part's sum finds it whichever thing held it then. */
static void fill_parts_by_sum(LlkDatabase *db)
{
    llk_database_script(
        db, "INSERT OR IGNORE INTO main.parts SELECT wanted.thing, name, bytes"
            " FROM main.part_sums AS wanted JOIN other.part_sums AS found USING (name, sum)"
            " JOIN (SELECT thing AS holder, name, bytes FROM other.parts) USING (name)"
            " WHERE holder = found.thing AND NOT EXISTS (SELECT 1 FROM main.parts"
            " WHERE thing = wanted.thing AND name = wanted.name)");
}

void llk_merge_things(const LlkMerge *merge)
{
    LlkDatabase *db = merge->db;
    /* The last are the parts of built-in lists, and drafts. */
    g_autoptr(sqlite3_stmt) ids = llk_database_query(
        db,
        "SELECT id FROM other.things NOT INDEXED UNION ALL SELECT id FROM other.removed NOT INDEXED"
        " UNION ALL SELECT DISTINCT thing FROM other.parts WHERE NOT " LLK_IS_LISTED("other",
                                                                                     "thing"),
        "");

    if (merge->gaps != NULL && llk_merge_wants(merge, "parts"))
        fill_parts_by_sum(db);
    while (llk_database_step(db, ids)) {
        const char *id = llk_row_text(&(LlkRow){.query = ids});

        if (merge->gaps == NULL)
            merge_thing(db, id);
        else
            fill_thing(merge, id);
    }
}
