#include "store/player/database.h"

#include <string.h>

void llk_database_fail(LlkDatabase *db, int fault)
{
    if (db->fault == 0)
        db->fault = fault;
}

static int fault_of(LlkDatabase *db, int result)
{
    switch (result & 0xff) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return 0;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: /* a table or a column is not there */
    case SQLITE_CONSTRAINT:
        return LLK_FAULT_DAMAGED;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
        return EBUSY;
    case SQLITE_FULL:
        return ENOSPC;
    case SQLITE_READONLY:
        return EROFS;
    case SQLITE_NOMEM:
        return ENOMEM;
    default: {
        const int number = sqlite3_system_errno(db->handle);

        return number != 0 && number != LLK_FAULT_DAMAGED ? number : EIO;
    }
    }
}

void llk_database_check(LlkDatabase *db, int result)
{
    llk_database_fail(db, fault_of(db, result));
}

static LlkDatabase *open_uri(const char *uri)
{
    LlkDatabase *db = g_new0(LlkDatabase, 1);

    llk_database_check(
        db, sqlite3_open_v2(uri, &db->handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI, NULL));
    if (db->fault != 0)
        return db;
    /* The file is data: nothing in it gets to run. */
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    /* Closing must neither sync nor change a file that has not been checked. */
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_wal_autocheckpoint(db->handle, 0);
    return db;
}

LlkDatabase *llk_database_open(const char *path, const char *options)
{
    g_autofree char *escaped = g_uri_escape_string(path, NULL, FALSE);
    g_autofree char *uri = g_strconcat("file:", escaped, "?", options, NULL);

    return open_uri(uri);
}

LlkDatabase *llk_database_new_in_memory(void)
{
    return open_uri(":memory:");
}

LlkDatabase *llk_database_copy_to_memory(LlkDatabase *source)
{
    LlkDatabase *copy = llk_database_new_in_memory();

    llk_database_fail(copy, source->fault);
    if (copy->fault != 0)
        return copy;

    sqlite3_backup *backup = sqlite3_backup_init(copy->handle, "main", source->handle, "main");
    llk_database_check(copy, backup != NULL ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM);
    sqlite3_backup_finish(backup);
    return copy;
}

void llk_database_free(LlkDatabase *db)
{
    sqlite3_close(db->handle);
    g_free(db);
}

gboolean llk_database_has_moved(LlkDatabase *db)
{
    int moved = 0;

    sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void llk_database_script(LlkDatabase *db, const char *sql)
{
    if (db->fault == 0)
        llk_database_check(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
}

gboolean llk_database_finish(LlkDatabase *db)
{
    llk_database_script(db, "COMMIT");
    if (db->handle != NULL && !sqlite3_get_autocommit(db->handle))
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    return db->fault == 0;
}

/* The analyzer misses va_start() in all but the first file of a run.
 * NOLINTBEGIN(clang-analyzer-valist.Uninitialized) */
static void bind_from(LlkDatabase *db, sqlite3_stmt *query, int first, const char *types,
                      va_list values)
{
    for (int i = 0; db->fault == 0 && types[i] != '\0'; i++) {
        if (types[i] == 's') {
            char *text = g_strdup(va_arg(values, const char *));

            llk_database_check(db, sqlite3_bind_text(query, first + i, text, -1, g_free));
        } else if (types[i] == 'b') {
            gsize size = 0;
            const void *bytes = g_bytes_get_data(va_arg(values, GBytes *), &size);

            llk_database_check(db, sqlite3_bind_blob64(query, first + i, size > 0 ? bytes : "",
                                                       size, SQLITE_STATIC));
        } else if (types[i] == 'i') {
            llk_database_check(db, sqlite3_bind_int(query, first + i, va_arg(values, int)));
        } else {
            llk_database_check(db, sqlite3_bind_int64(query, first + i, va_arg(values, gint64)));
        }
    }
}
/* NOLINTEND(clang-analyzer-valist.Uninitialized) */

static sqlite3_stmt *prepare(LlkDatabase *db, const char *sql, const char *types, va_list values)
{
    sqlite3_stmt *query = NULL;

    if (db->fault == 0)
        llk_database_check(db, sqlite3_prepare_v2(db->handle, sql, -1, &query, NULL));
    bind_from(db, query, 1, types, values);
    return query;
}

void llk_database_bind_last(LlkDatabase *db, sqlite3_stmt *query, const char *types, ...)
{
    va_list values;

    va_start(values, types);
    bind_from(db, query, sqlite3_bind_parameter_count(query) - (int)strlen(types) + 1, types,
              values);
    va_end(values);
}

sqlite3_stmt *llk_database_query(LlkDatabase *db, const char *sql, const char *types, ...)
{
    va_list values;

    va_start(values, types);
    sqlite3_stmt *query = prepare(db, sql, types, values);
    va_end(values);
    return query;
}

gboolean llk_database_step(LlkDatabase *db, sqlite3_stmt *query)
{
    if (db->fault != 0)
        return FALSE;

    const int result = sqlite3_step(query);
    llk_database_check(db, result);
    return result == SQLITE_ROW;
}

gboolean llk_database_run(LlkDatabase *db, const char *sql, const char *types, ...)
{
    va_list values;

    va_start(values, types);
    g_autoptr(sqlite3_stmt) query = prepare(db, sql, types, values);
    va_end(values);
    llk_database_step(db, query);
    return db->fault == 0 && sqlite3_changes(db->handle) > 0;
}

gint64 llk_database_number(LlkDatabase *db, const char *sql, const char *types, ...)
{
    va_list values;

    va_start(values, types);
    g_autoptr(sqlite3_stmt) query = prepare(db, sql, types, values);
    va_end(values);
    return llk_database_step(db, query) ? sqlite3_column_int64(query, 0) : 0;
}

char *llk_database_text(LlkDatabase *db, const char *sql, const char *types, ...)
{
    va_list values;

    va_start(values, types);
    g_autoptr(sqlite3_stmt) query = prepare(db, sql, types, values);
    va_end(values);
    return llk_database_step(db, query) ? g_strdup(llk_row_optional_text(&(LlkRow){.query = query}))
                                        : NULL;
}

gint64 llk_row_number(LlkRow *row, gint64 min, gint64 max)
{
    const gboolean is_number = sqlite3_column_type(row->query, row->column) == SQLITE_INTEGER;
    const gint64 number = sqlite3_column_int64(row->query, row->column++);

    row->damaged |= !is_number || number < min || number > max;
    return CLAMP(number, min, max);
}

int llk_row_int(LlkRow *row, int min, int max)
{
    return (int)llk_row_number(row, min, max);
}

const char *llk_row_optional_text(LlkRow *row)
{
    const char *text = (const char *)sqlite3_column_text(row->query, row->column++);

    if (text == NULL || g_utf8_validate(text, -1, NULL))
        return text;
    row->damaged = TRUE;
    return NULL;
}

const char *llk_row_text(LlkRow *row)
{
    const char *text = llk_row_optional_text(row);

    row->damaged |= text == NULL;
    return text != NULL ? text : "";
}

void llk_row_copy_text(LlkRow *row, char *buffer, gsize size)
{
    const char *text = llk_row_text(row);
    const gboolean fits = strlen(text) < size;

    g_strlcpy(buffer, fits ? text : "", size);
    row->damaged |= !fits;
}
