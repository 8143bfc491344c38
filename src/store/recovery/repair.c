#include "store/recovery/repair.h"

#include "store/player/change.h"
#include "store/player/notices.h"
#include "store/player/parts.h"
#include "store/player/schema.h"
#include "store/recovery/losses.h"
#include "store/recovery/merge.h"
#include "store/version-1/import.h"

/* The earlier state that fills the gaps. */
typedef struct {
    LlkSalvage salvage;
    gint64 whole_until; /* the stamp up to which it lacks no transaction */
} Reference;

static void catch_up(Reference *reference, const GArray *history)
{
    LlkDatabase *db = reference->salvage.db;
    const gint64 copied_at = llk_schema_get_save_time(db);

    reference->whole_until = copied_at;
    llk_database_script(db, "BEGIN");
    for (guint i = 0; history != NULL && i < history->len; i++) {
        const LlkSaved *saved = &g_array_index(history, LlkSaved, i);

        if (saved->stamp <= copied_at)
            continue;
        llk_changes_apply(saved->changes, db);
        if (saved->earlier_stamp == reference->whole_until)
            reference->whole_until = saved->stamp;
    }
    llk_database_finish(db);
}

static Reference make_reference(GBytes *copy, const char *folder, const GArray *history)
{
    Reference reference = {0};

    if (copy != NULL)
        reference.salvage = llk_salvage(copy);
    if (copy == NULL || reference.salvage.db->fault != 0) {
        g_autoptr(GPtrArray) told_before = llk_notices_new();

        llk_salvage_clear(&reference.salvage);
        reference.salvage =
            (LlkSalvage){llk_schema_new_database(), g_hash_table_new(g_str_hash, g_str_equal)};
        if (folder != NULL)
            llk_version_1_import(reference.salvage.db, folder, told_before);
    }
    catch_up(&reference, history);
    return reference;
}

/* Returns how many. */
static int list_nameless_things(LlkDatabase *db)
{
    llk_database_run(db,
                     "INSERT OR IGNORE INTO main.things SELECT thing, " LLK_KIND_OF_PART ", ?"
                     " FROM main.parts WHERE " LLK_TELLS_KIND
                     " AND NOT " LLK_IS_LISTED("main", "thing"),
                     "s", llk_losses_get_stand_in_title());
    return sqlite3_changes(db->handle);
}

static void tidy_things(LlkDatabase *db)
{
    llk_database_script(db, "CREATE TEMP TABLE gone AS SELECT thing FROM part_sums"
                            " WHERE " LLK_IS_CONTENT " EXCEPT SELECT thing FROM parts"
                            " WHERE " LLK_IS_CONTENT ";"
                            "DELETE FROM things WHERE id IN gone;"
                            "DELETE FROM removed WHERE id IN gone;"
                            "DELETE FROM parts WHERE thing IN gone;"
                            "DROP TABLE gone;"
                            "DELETE FROM part_sums;"
                            "INSERT OR IGNORE INTO part_sums"
                            " SELECT thing, name, checksum(bytes) FROM parts");
}

/* The stamps alone would not show what another program has added or taken away. */
static gboolean has_everything(const LlkSalvage *reference, const LlkSalvage *own)
{
    g_autoptr(sqlite3_stmt) tables =
        llk_database_query(own->db, "SELECT name FROM sqlite_schema WHERE type = 'table'", "");
    gboolean has_all = reference->db->fault == 0 && g_hash_table_size(reference->gaps) == 0;

    while (has_all && llk_database_step(own->db, tables)) {
        const char *table = llk_row_text(&(LlkRow){.query = tables});
        const gint64 missing = llk_salvage_count_missing(own, table);
        const gint64 surplus =
            llk_salvage_count_rows(reference, table) - llk_salvage_count_rows(own, table);

        has_all = missing == LLK_COUNT_UNKNOWN ? surplus >= 0 : surplus == missing;
    }
    return has_all;
}

LlkDatabase *llk_repair(GBytes *damaged, GBytes *copy, const char *folder, const GArray *history,
                        char **losses)
{
    g_auto(LlkSalvage) own = llk_salvage(damaged);
    LlkDatabase *db = own.db;

    if (db->fault != 0)
        return g_steal_pointer(&own.db);

    Reference reference = make_reference(copy, folder, history);
    const gint64 saved_at = llk_schema_get_save_time(db);
    const gboolean is_up_to_date = saved_at != 0 && saved_at == reference.whole_until;

    /* It has passed its checks, while a row that still reads may have had a byte changed. */
    if (is_up_to_date && has_everything(&reference.salvage, &own)) {
        llk_salvage_clear(&own);
        own = reference.salvage;
        llk_schema_stamp(own.db, MAX(g_get_real_time(), saved_at + 1));
        *losses = NULL;
        return g_steal_pointer(&own.db);
    }
    /* Results that have lost their category go, and are counted with the rest. */
    if (llk_salvage_has_gap(&own, "categories") && !llk_salvage_has_gap(&own, "results")) {
        const gint64 rows = llk_salvage_count_rows(&own, "results");

        g_hash_table_insert(own.gaps, g_strdup("results"), g_memdup2(&rows, sizeof rows));
    }
    llk_database_attach(db, reference.salvage.db);
    llk_database_script(db, "BEGIN");
    llk_merge(&(LlkMerge){db, own.gaps});
    llk_database_script(db, "INSERT OR IGNORE INTO main.imported_files"
                            " SELECT * FROM other.imported_files");
    *losses = llk_losses_describe(&(LlkRepairOutcome){
        .own = &own,
        .reference = &reference.salvage,
        .is_up_to_date = is_up_to_date,
        .known_until = reference.whole_until / G_USEC_PER_SEC,
        .nameless = list_nameless_things(db),
    });
    tidy_things(db);
    llk_schema_stamp(db, MAX(g_get_real_time(), reference.whole_until + 1));
    llk_database_finish(db);
    llk_database_detach(db);
    llk_salvage_clear(&reference.salvage);
    return g_steal_pointer(&own.db);
}
