#include "store/recovery/salvage.h"

#include <string.h>

#include "store/player/schema.h"
#include "store/recovery/image.h"
#include "store/recovery/pages.h"

/* A table or an index of our schema. In a table without rowids the key is stored first, and all of
 * ours declare it first. */
typedef struct {
    LlkDatabase *db;
    char *name;
    char *table;
    gint64 root;          /* 0 until the schema names it */
    gint64 usual_root;    /* in a new database */
    char *types;          /* the first letter of each column's */
    sqlite3_stmt *insert; /* NULL for an index, whose entries are only counted */
    gboolean has_rowid;
    gboolean key_is_rowid;
    gboolean is_partial;
    gboolean is_whole;
    gint64 rows;
} Tree;

static void free_tree(gpointer data)
{
    Tree *tree = data;

    sqlite3_finalize(tree->insert);
    g_free(tree->name);
    g_free(tree->table);
    g_free(tree->types);
    g_free(tree);
}

static void describe_table(Tree *tree)
{
    LlkDatabase *db = tree->db;

    tree->types = llk_database_text(
        db, "SELECT group_concat(substr(type, 1, 1), '') FROM pragma_table_info(?)", "s",
        tree->name);
    tree->has_rowid =
        !llk_database_number(db, "SELECT wr FROM pragma_table_list(?)", "s", tree->name);
    tree->key_is_rowid =
        tree->has_rowid &&
        llk_database_number(db,
                            "SELECT group_concat(type) = 'INTEGER' FROM pragma_table_info(?)"
                            " WHERE pk",
                            "s", tree->name);

    /* The rowids keep the order of things and games. */
    g_autofree char *sql = llk_database_text(
        db,
        "SELECT printf('INSERT OR IGNORE INTO %s (%s%s) VALUES (%s%s)', ?1, group_concat(name),"
        " iif(?2, ', rowid', ''), group_concat('?'), iif(?2, ', ?', ''))"
        " FROM pragma_table_info(?1)",
        "si", tree->name, tree->has_rowid && !tree->key_is_rowid);
    tree->insert = llk_database_query(db, sql, "");
}

static GPtrArray *list_trees(LlkDatabase *db)
{
    GPtrArray *trees = g_ptr_array_new_with_free_func(free_tree);
    g_autoptr(sqlite3_stmt) query = llk_database_query(
        db, "SELECT name, tbl_name, rootpage, sql LIKE '% WHERE %' FROM sqlite_schema", "");

    while (llk_database_step(db, query)) {
        Tree *tree = g_new0(Tree, 1);
        LlkRow row = {.query = query};

        tree->db = db;
        tree->name = g_strdup(llk_row_text(&row));
        tree->table = g_strdup(llk_row_text(&row));
        tree->usual_root = llk_row_number(&row, 0, G_MAXINT);
        tree->is_partial = llk_row_int(&row, 0, 1);
        if (g_str_equal(tree->name, tree->table))
            describe_table(tree);
        g_ptr_array_add(trees, tree);
    }
    return trees;
}

static gboolean is_text(const LlkValue *value, const char *text)
{
    return value->type == SQLITE_TEXT && value->size == strlen(text) &&
           memcmp(value->bytes, text, value->size) == 0;
}

static gboolean take_root(const LlkRecord *record, gpointer data)
{
    const GPtrArray *trees = data;

    if (record->count != 5 || record->values[3].type != SQLITE_INTEGER)
        return FALSE;
    for (guint i = 0; i < trees->len; i++) {
        Tree *tree = trees->pdata[i];

        if (is_text(&record->values[1], tree->name) && is_text(&record->values[2], tree->table))
            tree->root = record->values[3].number;
    }
    return TRUE;
}

static gboolean fits(const LlkValue *value, char type)
{
    switch (value->type) {
    case SQLITE_NULL:
        return TRUE;
    case SQLITE_INTEGER:
        return type == 'I';
    case SQLITE_TEXT:
        return type == 'B' || (type == 'T' && g_utf8_validate_len(value->bytes, value->size, NULL));
    default:
        return type == 'B' && value->type == SQLITE_BLOB;
    }
}

static void bind(sqlite3_stmt *insert, int place, const LlkValue *value)
{
    if (value->type == SQLITE_INTEGER)
        sqlite3_bind_int64(insert, place, value->number);
    else if (value->type == SQLITE_TEXT)
        sqlite3_bind_text64(insert, place, value->bytes, value->size, SQLITE_STATIC, SQLITE_UTF8);
    else if (value->type == SQLITE_BLOB)
        sqlite3_bind_blob64(insert, place, value->bytes, value->size, SQLITE_STATIC);
    else
        sqlite3_bind_null(insert, place);
}

static gboolean take_row(const LlkRecord *record, gpointer data)
{
    Tree *tree = data;

    if (tree->insert == NULL) {
        tree->rows++;
        return !record->has_rowid;
    }
    if (record->has_rowid != tree->has_rowid || record->count != (int)strlen(tree->types) ||
        (record->values[0].type == SQLITE_NULL) != tree->key_is_rowid)
        return FALSE;
    for (int i = 0; i < record->count; i++) {
        if (!fits(&record->values[i], tree->types[i]))
            return FALSE;
        bind(tree->insert, i + 1, &record->values[i]);
    }
    if (tree->has_rowid)
        sqlite3_bind_int64(tree->insert, tree->key_is_rowid ? 1 : record->count + 1, record->rowid);
    llk_database_step(tree->db, tree->insert);
    sqlite3_reset(tree->insert);
    tree->rows += sqlite3_changes(tree->db->handle);
    return sqlite3_changes(tree->db->handle) > 0;
}

/* A page whose parent is lost belongs to a table that has lost a page, and whose shape it has. */
static gboolean take_stray(const LlkRecord *record, gpointer data)
{
    const GPtrArray *trees = data;

    for (guint i = 0; i < trees->len; i++) {
        Tree *tree = trees->pdata[i];

        if (!tree->is_whole && tree->insert != NULL && take_row(record, tree))
            return TRUE;
    }
    return FALSE;
}

static gint64 count_by_index(const GPtrArray *trees, const Tree *table)
{
    for (guint i = 0; i < trees->len; i++) {
        const Tree *index = trees->pdata[i];

        if (index->is_whole && !index->is_partial && g_str_equal(index->table, table->name))
            return index->rows;
    }
    return LLK_COUNT_UNKNOWN;
}

static void add_gap(GHashTable *gaps, const char *table, gint64 rows)
{
    g_hash_table_insert(gaps, g_strdup(table), g_memdup2(&rows, sizeof rows));
}

static void read_rows(GBytes *image, const LlkSalvage *salvage)
{
    g_autoptr(GPtrArray) trees = list_trees(salvage->db);
    g_autoptr(LlkPages) pages = llk_pages_new(image);
    const gboolean has_schema = llk_pages_walk(pages, LLK_SCHEMA_ROOT, take_root, trees);

    if (!has_schema) {
        g_autoptr(LlkPages) searched = llk_pages_new(image);

        llk_pages_gather_strays(searched, take_root, trees);
    }
    for (guint i = 0; i < trees->len; i++) {
        Tree *tree = trees->pdata[i];

        if (tree->root == 0 && !has_schema)
            tree->root = tree->usual_root;
        tree->is_whole = llk_pages_walk(pages, tree->root, take_row, tree);
    }
    llk_pages_gather_strays(pages, take_stray, trees);
    for (guint i = 0; i < trees->len; i++) {
        const Tree *tree = trees->pdata[i];
        const gint64 rows = count_by_index(trees, tree);

        if (tree->insert != NULL && rows != tree->rows && !tree->is_whole)
            add_gap(salvage->gaps, tree->name, rows);
    }
}

static void drop_spoilt_parts(const LlkSalvage *salvage)
{
    const gint64 rows = llk_salvage_count_rows(salvage, "parts");

    if (llk_database_run(salvage->db,
                         "DELETE FROM parts WHERE bytes IS NULL OR checksum(bytes) != (SELECT sum"
                         " FROM part_sums WHERE thing = parts.thing AND name = parts.name)",
                         "") &&
        !llk_salvage_has_gap(salvage, "parts"))
        add_gap(salvage->gaps, "parts", rows);
    llk_database_script(
        salvage->db,
        "INSERT OR IGNORE INTO part_sums SELECT thing, name, checksum(bytes) FROM parts");
}

LlkSalvage llk_salvage(GBytes *image)
{
    const int version = llk_image_get_version(image);
    const LlkSalvage salvage = {llk_schema_new_database_at(version),
                                g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};

    if (version > llk_schema_get_version())
        llk_database_fail(salvage.db, LLK_FAULT_NEWER);
    if (salvage.db->fault != 0)
        return salvage;
    llk_database_script(salvage.db, "BEGIN");
    read_rows(image, &salvage);
    llk_database_finish(salvage.db);
    llk_schema_upgrade(salvage.db);
    drop_spoilt_parts(&salvage);
    return salvage;
}

void llk_salvage_clear(LlkSalvage *salvage)
{
    g_clear_pointer(&salvage->db, llk_database_free);
    g_clear_pointer(&salvage->gaps, g_hash_table_unref);
}

gboolean llk_salvage_has_gap(const LlkSalvage *salvage, const char *table)
{
    return g_hash_table_contains(salvage->gaps, table);
}

gint64 llk_salvage_count_rows(const LlkSalvage *salvage, const char *table)
{
    g_autofree char *sql = g_strconcat("SELECT count(*) FROM main.", table, NULL);

    return llk_database_number(salvage->db, sql, "");
}

gint64 llk_salvage_count_missing(const LlkSalvage *salvage, const char *table)
{
    const gint64 *rows = g_hash_table_lookup(salvage->gaps, table);

    if (rows == NULL || *rows == LLK_COUNT_UNKNOWN)
        return rows == NULL ? 0 : LLK_COUNT_UNKNOWN;

    const gint64 found = llk_salvage_count_rows(salvage, table);
    return MAX(*rows - found, 0);
}
