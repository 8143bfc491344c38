#include "store/player/removed.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "store/player/merges.h"
#include "store/player/parts.h"
#include "store/player/records.h"
#include "store/player/schema.h"
#include "store/player/store-private.h"
#include "store/recovery/merge.h"
#include "store/recovery/salvage.h"

#define RECORDS_PART "records"

/* The id and the time are chosen beforehand, so that the change is the same wherever it is applied.
 */
typedef struct {
    char *entry;
    gint64 time;
    char *id;
    char *name; /* of a part, or a kind */
    char *title;
    GBytes *bytes;
} Edit;

static void free_edit(gpointer data)
{
    Edit *edit = data;

    g_free(edit->entry);
    g_free(edit->id);
    g_free(edit->name);
    g_free(edit->title);
    g_clear_pointer(&edit->bytes, g_bytes_unref);
    g_free(edit);
}

static Edit *edit_new(const char *id)
{
    Edit *edit = g_new0(Edit, 1);

    edit->entry = g_uuid_string_random();
    edit->time = g_get_real_time() / G_USEC_PER_SEC;
    edit->id = g_strdup(id);
    return edit;
}

/* Returns the entry's id. */
static char *write_edit(LlkStore *store, void (*apply)(LlkDatabase *, gconstpointer), Edit *edit,
                        LlkStake stake)
{
    char *entry = g_strdup(edit->entry);

    llk_store_write(store, (LlkChange){apply, edit, free_edit, stake, edit->id});
    return entry;
}

static void free_removed(gpointer data)
{
    LlkRemoved *removed = data;

    g_free(removed->thing.kind);
    g_free(removed->thing.title);
    g_free(removed);
}

GPtrArray *llk_store_list_removed(LlkStore *store)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func(free_removed);
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query =
        llk_database_query(db,
                           "SELECT id, kind, title, origin, how, removed_at FROM removed"
                           " WHERE removed_at >= ? ORDER BY removed_at DESC, rowid DESC",
                           "x", llk_removed_get_oldest_time());

    while (llk_database_step(db, query)) {
        LlkRow row = {.query = query};
        LlkRemoved *removed = g_new0(LlkRemoved, 1);

        llk_row_copy_text(&row, removed->thing.id, sizeof removed->thing.id);
        removed->thing.kind = g_strdup(llk_row_text(&row));
        removed->thing.title = g_strdup(llk_row_text(&row));
        llk_row_copy_text(&row, removed->origin, sizeof removed->origin);
        removed->how = (LlkRemoval)llk_row_int(&row, LLK_REMOVED_WHOLE, LLK_REMOVED_PIECE);
        removed->time = llk_row_number(&row, 0, G_MAXINT64 / G_USEC_PER_SEC);
        if (row.damaged)
            free_removed(removed);
        else
            g_ptr_array_add(entries, removed);
    }
    return entries;
}

/* Returns FALSE if no such thing is listed. */
static gboolean add_entry(LlkDatabase *db, const Edit *edit, const char *id, LlkRemoval how)
{
    return llk_database_run(
        db, "REPLACE INTO removed SELECT ?, kind, title, id, ?, ?, rowid FROM things WHERE id = ?",
        "sixs", edit->entry, (int)how, edit->time, id);
}

static void forget(LlkDatabase *db, const char *entry_id, int unused)
{
    if (llk_database_run(db, "DELETE FROM removed WHERE id = ?", "s", entry_id))
        llk_parts_delete(db, entry_id);
}

void llk_store_forget_removed(LlkStore *store, const char *entry_id)
{
    llk_store_write_number(store, LLK_STAKE_NOTHING, forget, entry_id, 0);
}

static void remove_thing(LlkDatabase *db, gconstpointer data)
{
    const Edit *edit = data;

    if (!add_entry(db, edit, edit->id, LLK_REMOVED_WHOLE))
        return;
    llk_parts_move(db, edit->id, edit->entry);
    llk_database_run(db, "DELETE FROM things WHERE id = ?", "s", edit->id);
}

char *llk_store_remove_thing(LlkStore *store, const char *id)
{
    return write_edit(store, remove_thing, edit_new(id), LLK_STAKE_NOTHING);
}

static void keep_piece(LlkDatabase *db, gconstpointer data)
{
    const Edit *edit = data;

    llk_database_run(db, "REPLACE INTO removed VALUES (?, ?, ?, ?, ?, ?, NULL)", "ssssix",
                     edit->entry, edit->name, edit->title, edit->id, LLK_REMOVED_PIECE, edit->time);
}

char *llk_store_keep_piece(LlkStore *store, const char *origin, const char *kind, const char *title)
{
    Edit *edit = edit_new(origin);

    edit->name = g_strdup(kind);
    edit->title = g_utf8_make_valid(title, -1);
    return write_edit(store, keep_piece, edit, LLK_STAKE_NOTHING);
}

static void retitle(LlkDatabase *db, const Edit *edit, const char *id, const char *title)
{
    if (!llk_database_number(db, "SELECT title != ? FROM things WHERE id = ?", "ss", title, id))
        return;
    add_entry(db, edit, id, LLK_REMOVED_TITLE);
    llk_database_run(db, "UPDATE things SET title = ? WHERE id = ?", "ss", title, id);
}

static void rename_thing(LlkDatabase *db, gconstpointer data)
{
    const Edit *edit = data;

    retitle(db, edit, edit->id, edit->title);
}

void llk_store_rename_thing(LlkStore *store, const char *id, const char *title)
{
    Edit *edit = edit_new(id);

    edit->title = g_utf8_make_valid(title, -1);
    g_free(write_edit(store, rename_thing, edit, LLK_STAKE_THING));
}

static void keep_version(LlkDatabase *db, gconstpointer data)
{
    const Edit *edit = data;

    if (!llk_database_number(db,
                             "SELECT CAST(bytes AS BLOB) != ? FROM parts"
                             " WHERE thing = ? AND name = ?",
                             "bss", edit->bytes, edit->id, edit->name))
        return;

    g_autofree char *same = llk_database_text(
        db,
        "SELECT id FROM removed JOIN parts ON thing = id AND name = ?2 WHERE origin = ?1"
        " AND how = ?3 AND bytes = (SELECT bytes FROM parts WHERE thing = ?1 AND name = ?2)",
        "ssi", edit->id, edit->name, LLK_REMOVED_VERSION);

    if (!add_entry(db, edit, edit->id, LLK_REMOVED_VERSION))
        return;
    llk_parts_copy(db, edit->id, edit->entry);
    if (same != NULL)
        forget(db, same, 0);
}

void llk_store_keep_version(LlkStore *store, const char *id, const char *name, GBytes *unless)
{
    Edit *edit = edit_new(id);

    edit->name = g_strdup(name);
    edit->bytes = g_bytes_ref(unless);
    g_free(write_edit(store, keep_version, edit, LLK_STAKE_NOTHING));
}

/* It returns to its place in the list, if no newer thing has taken that. */
static void put_back_whole(LlkDatabase *db, const Edit *edit, const char *entry_id,
                           const char *origin)
{
    if (add_entry(db, edit, origin, LLK_REMOVED_VERSION))
        llk_parts_move(db, origin, edit->entry);
    llk_parts_move(db, entry_id, origin);
    llk_database_run(db,
                     "INSERT INTO things (rowid, id, kind, title) SELECT iif(place BETWEEN 1 AND"
                     " 1e15 AND place NOT IN (SELECT rowid FROM things), place, NULL), origin,"
                     " kind, title FROM removed WHERE id = ?"
                     " ON CONFLICT DO UPDATE SET title = excluded.title",
                     "s", entry_id);
    forget(db, entry_id, 0);
}

static void put_back(LlkDatabase *db, gconstpointer data)
{
    const Edit *edit = data;
    g_autofree char *origin =
        llk_database_text(db, "SELECT origin FROM removed WHERE id = ?", "s", edit->id);
    g_autofree char *title =
        llk_database_text(db, "SELECT title FROM removed WHERE id = ?", "s", edit->id);
    const gint64 how =
        llk_database_number(db, "SELECT how FROM removed WHERE id = ?", "s", edit->id);

    if (origin == NULL)
        return;
    if (how == LLK_REMOVED_WHOLE || how == LLK_REMOVED_VERSION) {
        put_back_whole(db, edit, edit->id, origin);
        return;
    }

    g_autofree char *whole =
        llk_database_text(db,
                          "SELECT id FROM removed WHERE origin = ?1 AND how = ?2 AND NOT EXISTS"
                          " (SELECT 1 FROM things WHERE id = ?1) ORDER BY rowid DESC",
                          "si", origin, LLK_REMOVED_WHOLE);

    if (whole != NULL)
        put_back_whole(db, edit, whole, origin);
    if (how == LLK_REMOVED_TITLE) {
        retitle(db, edit, origin, title);
        forget(db, edit->id, 0);
    }
}

void llk_store_put_back(LlkStore *store, const char *entry_id)
{
    g_free(write_edit(store, put_back, edit_new(entry_id), LLK_STAKE_NOTHING));
}

static void empty(LlkDatabase *db, gpointer unused)
{
    llk_removed_drop_before(db, G_MAXINT64);
}

gboolean llk_store_empty_removed(LlkStore *store, GError **error)
{
    return llk_store_run(store, &(LlkErrand){.work = empty}, error);
}

/* The entry's one part is a database that holds only the records. */
static void clear_records(LlkDatabase *db, gpointer unused)
{
    static const char *const tables[] = {"totals",     "bests",   "counted_games",
                                         "categories", "results", "time_counts",
                                         "kept_games", "runs",    "races"};
    g_autofree char *entry = g_uuid_string_random();

    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autofree char *sql =
            g_strdup_printf("INSERT INTO other.%s SELECT * FROM main.%s; DELETE FROM main.%s",
                            tables[i], tables[i], tables[i]);

        llk_database_script(db, sql);
    }
    llk_database_script(db, "INSERT INTO main.totals SELECT '" LLK_CLEARED_COUNTERS "' || counter,"
                            " max(value) FROM (SELECT value,"
                            " replace(name, '" LLK_CLEARED_COUNTERS "', '') AS counter"
                            " FROM other.totals) WHERE counter GLOB '" LLK_LASTING_COUNTERS "*'"
                            " GROUP BY counter");

    g_autoptr(GBytes) records = llk_database_to_bytes(db, "other");
    llk_database_run(db, "INSERT INTO removed VALUES (?1, ?2, '', ?2, ?3, unixepoch(), NULL)",
                     "ssi", entry, LLK_RECORDS_KIND, LLK_REMOVED_WHOLE);
    llk_parts_set(db, entry, RECORDS_PART, records);
}

gboolean llk_store_clear_records(LlkStore *store, GError **error)
{
    g_autoptr(LlkDatabase) holder = llk_schema_new_database();

    return llk_store_run(store, &(LlkErrand){.work = clear_records, .other = holder}, error);
}

static void merge_records(LlkDatabase *db, gpointer entry_id)
{
    llk_merge(&(LlkMerge){db, NULL});
    forget(db, entry_id, 0);
}

gboolean llk_store_put_back_records(LlkStore *store, const char *entry_id, GError **error)
{
    g_autoptr(GBytes) records = llk_store_dup_part(store, entry_id, RECORDS_PART);

    if (records == NULL) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                            _("They are no longer in Recently Removed."));
        return FALSE;
    }

    g_auto(LlkSalvage) salvage = llk_salvage(records);
    return llk_store_run(
        store, &(LlkErrand){.work = merge_records, .data = (char *)entry_id, .other = salvage.db},
        error);
}
