#include "store/player/database.h"

#include <string.h>
#include <zlib.h>

/* Two bytes of the header, which are 2 in a database with a write-ahead log and otherwise 1. */
#define FORMAT_OFFSET 18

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
    case SQLITE_MISMATCH:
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

guint32 llk_checksum(const void *bytes, gsize size)
{
    return (guint32)crc32_z(0, bytes, size);
}

static void checksum_in_sql(sqlite3_context *context, int count, sqlite3_value **values)
{
    const void *bytes = sqlite3_value_blob(values[0]);

    sqlite3_result_int64(context, llk_checksum(bytes, (gsize)sqlite3_value_bytes(values[0])));
}

LlkDatabase *llk_database_new_failed(int fault)
{
    LlkDatabase *db = g_new0(LlkDatabase, 1);

    db->fault = fault;
    return db;
}

static LlkDatabase *open_name(const char *name)
{
    LlkDatabase *db = g_new0(LlkDatabase, 1);

    llk_database_check(db, sqlite3_open_v2(name, &db->handle, SQLITE_OPEN_READWRITE, NULL));
    if (db->fault != 0)
        return db;
    /* The file is data: nothing in it gets to run. */
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    /* Closing must not change a file that has not been checked. */
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_create_function(db->handle, "checksum", 1, SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL,
                            checksum_in_sql, NULL, NULL);
    /* The disk may be full; and a repair must not find what was deleted. */
    llk_database_script(db, "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON");
    return db;
}

LlkDatabase *llk_database_open(const char *path)
{
    /* SQLite may take a relative name for a URI. */
    g_autofree char *absolute =
        g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(".", path, NULL);
    LlkDatabase *db = open_name(absolute);

    if (db->fault == 0)
        sqlite3_busy_timeout(db->handle, LLK_PATIENCE_MS);
    return db;
}

LlkDatabase *llk_database_new_in_memory(void)
{
    LlkDatabase *db = open_name(":memory:");

    llk_database_script(db, "PRAGMA page_size = " G_STRINGIFY(LLK_PAGE_SIZE));
    return db;
}

static void copy_into(LlkDatabase *db, const char *schema, LlkDatabase *source)
{
    llk_database_fail(db, source->fault);
    if (db->fault != 0)
        return;

    sqlite3_backup *backup = sqlite3_backup_init(db->handle, schema, source->handle, "main");
    llk_database_check(db, backup != NULL ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM);
    sqlite3_backup_finish(backup);
}

LlkDatabase *llk_database_copy_to_memory(LlkDatabase *source)
{
    LlkDatabase *copy = llk_database_new_in_memory();

    copy_into(copy, "main", source);
    return copy;
}

void llk_database_attach(LlkDatabase *db, LlkDatabase *other)
{
    llk_database_script(db, "ATTACH ':memory:' AS other");
    copy_into(db, "other", other);
}

void llk_database_detach(LlkDatabase *db)
{
    sqlite3_exec(db->handle, "DETACH other", NULL, NULL, NULL);
}

LlkDatabase *llk_database_from_bytes(GBytes *image)
{
    const gsize size = g_bytes_get_size(image);
    guchar *bytes = size >= LLK_PAGE_SIZE ? sqlite3_malloc64(size) : NULL;

    if (bytes == NULL)
        return llk_database_new_failed(size < LLK_PAGE_SIZE ? LLK_FAULT_DAMAGED : ENOMEM);

    LlkDatabase *db = llk_database_new_in_memory();
    memcpy(bytes, g_bytes_get_data(image, NULL), size);
    bytes[FORMAT_OFFSET] = bytes[FORMAT_OFFSET + 1] = 1;
    llk_database_check(
        db, sqlite3_deserialize(db->handle, "main", bytes, (gint64)size, (gint64)size,
                                SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
    return db;
}

GBytes *llk_database_to_bytes(LlkDatabase *db, const char *schema)
{
    sqlite3_int64 size = 0;
    guchar *bytes = db->fault == 0 ? sqlite3_serialize(db->handle, schema, &size, 0) : NULL;

    if (bytes == NULL) {
        llk_database_fail(db, ENOMEM);
        return NULL;
    }
    bytes[FORMAT_OFFSET] = bytes[FORMAT_OFFSET + 1] = 2;
    return g_bytes_new_with_free_func(bytes, (gsize)size, sqlite3_free, bytes);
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

int llk_database_sync_log(const LlkDatabase *db)
{
    sqlite3_file *log = NULL;

    sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&log);
    if (log == NULL || log->pMethods == NULL ||
        log->pMethods->xSync(log, SQLITE_SYNC_NORMAL) == SQLITE_OK)
        return 0;
    return errno != 0 ? errno : EIO;
}

void llk_database_script(LlkDatabase *db, const char *sql)
{
    if (db->fault == 0)
        llk_database_check(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
}

void llk_database_roll_back(LlkDatabase *db)
{
    if (db->handle != NULL && !sqlite3_get_autocommit(db->handle))
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
}

gboolean llk_database_finish(LlkDatabase *db)
{
    llk_database_script(db, "COMMIT");
    llk_database_roll_back(db);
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
