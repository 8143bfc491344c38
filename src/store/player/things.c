#include "store/player/things.h"

#include "store/player/parts.h"
#include "store/player/store-private.h"

typedef struct {
    char *id;
    char *name; /* of a part, or a thing's kind */
    char *title;
    GBytes *bytes;
} Edit;

static void free_edit(gpointer data)
{
    Edit *edit = data;

    g_free(edit->id);
    g_free(edit->name);
    g_free(edit->title);
    g_clear_pointer(&edit->bytes, g_bytes_unref);
    g_free(edit);
}

static void write_edit(LlkStore *store, void (*apply)(LlkDatabase *, gconstpointer), Edit edit)
{
    llk_store_write(store, (LlkChange){apply, g_memdup2(&edit, sizeof edit), free_edit,
                                       LLK_STAKE_THING, edit.id});
}

static void free_thing(gpointer data)
{
    LlkThing *thing = data;

    g_free(thing->kind);
    g_free(thing->title);
    g_free(thing);
}

GPtrArray *llk_store_list_things(LlkStore *store, const char *kind)
{
    GPtrArray *things = g_ptr_array_new_with_free_func(free_thing);
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query = llk_database_query(
        db, "SELECT id, kind, title FROM things WHERE ?1 IS NULL OR kind = ?1 ORDER BY rowid DESC",
        "s", kind);

    while (llk_database_step(db, query)) {
        LlkRow row = {.query = query};
        LlkThing *thing = g_new0(LlkThing, 1);

        llk_row_copy_text(&row, thing->id, sizeof thing->id);
        thing->kind = g_strdup(llk_row_text(&row));
        if (row.damaged) {
            free_thing(thing);
            continue;
        }
        thing->title = g_strdup(llk_row_text(&row));
        g_ptr_array_add(things, thing);
    }
    return things;
}

static void put_thing(LlkDatabase *db, gconstpointer data)
{
    const Edit *edit = data;

    llk_database_run(
        db,
        "INSERT INTO things VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET kind = ?2, title = ?3",
        "sss", edit->id, edit->name, edit->title);
}

void llk_store_put_thing(LlkStore *store, const char *id, const char *kind, const char *title)
{
    g_return_if_fail(id != NULL && kind != NULL && title != NULL);

    write_edit(store, put_thing,
               (Edit){g_strdup(id), g_strdup(kind), g_utf8_make_valid(title, -1), NULL});
}

static void raise_thing(LlkDatabase *db, const char *id, int unused)
{
    llk_database_run(db, "REPLACE INTO things SELECT * FROM things WHERE id = ?", "s", id);
}

void llk_store_raise_thing(LlkStore *store, const char *id)
{
    llk_store_write_number(store, LLK_STAKE_NOTHING, raise_thing, id, 0);
}

static void set_part(LlkDatabase *db, gconstpointer data)
{
    const Edit *edit = data;

    llk_parts_set(db, edit->id, edit->name, edit->bytes);
}

void llk_store_set_part(LlkStore *store, const char *id, const char *name, GBytes *bytes)
{
    g_return_if_fail(id != NULL && name != NULL);

    write_edit(
        store, set_part,
        (Edit){g_strdup(id), g_strdup(name), NULL, bytes != NULL ? g_bytes_ref(bytes) : NULL});
}

GBytes *llk_store_dup_part(LlkStore *store, const char *id, const char *name)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query = llk_database_query(
        db, "SELECT bytes FROM parts WHERE thing = ? AND name = ?", "ss", id, name);

    if (!llk_database_step(db, query))
        return NULL;

    const void *bytes = sqlite3_column_blob(query, 0);
    return g_bytes_new(bytes, bytes != NULL ? (gsize)sqlite3_column_bytes(query, 0) : 0);
}

GStrv llk_store_list_parts(LlkStore *store, const char *id)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query =
        llk_database_query(db, "SELECT name FROM parts WHERE thing = ? ORDER BY rowid", "s", id);

    while (llk_database_step(db, query))
        g_strv_builder_add(names, llk_row_text(&(LlkRow){.query = query}));
    return g_strv_builder_end(names);
}
