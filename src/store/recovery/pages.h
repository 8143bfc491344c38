#pragma once

#include <glib.h>

/* Reads rows straight from the pages of a database. SQLite gives up on a table at its first bad
 * page, and on the whole file if that is the first one; this goes on past them. It believes
 * nothing in the bytes, and takes each page once. */
typedef struct LlkPages LlkPages;

#define LLK_MAX_VALUES 32
#define LLK_SCHEMA_ROOT 1

typedef struct {
    int type; /* SQLITE_NULL, SQLITE_INTEGER, SQLITE_FLOAT, SQLITE_TEXT or SQLITE_BLOB */
    gint64 number;
    const char *bytes;
    gsize size;
} LlkValue;

/* A row of a table, or an entry of an index. */
typedef struct {
    gboolean has_rowid;
    gint64 rowid;
    int count;
    LlkValue values[LLK_MAX_VALUES];
} LlkRecord;

/* Returns whether the record is one that belongs there. */
typedef gboolean (*LlkRecordTaker)(const LlkRecord *record, gpointer data);

/* Borrows the image. */
LlkPages *llk_pages_new(GBytes *image);
void llk_pages_free(LlkPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkPages, llk_pages_free)

/* Returns whether every record of that tree was read and taken. */
gboolean llk_pages_walk(LlkPages *pages, gint64 root, LlkRecordTaker take, gpointer data);

/* The records on the pages that no walk has reached, and that are not free. */
void llk_pages_gather_strays(LlkPages *pages, LlkRecordTaker take, gpointer data);
