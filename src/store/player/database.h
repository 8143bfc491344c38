#pragma once

#include <errno.h>
#include <glib.h>
#include <sqlite3.h>

/* An SQLite connection that remembers its first fault and does nothing after it, so that a
 * transaction reads as a list of statements. One thread uses it at a time. */
typedef struct {
    sqlite3 *handle;
    int fault;       /* 0 or an errno */
    gpointer lender; /* of a connection that is borrowed: see ledger.h */
} LlkDatabase;

/* The fault of a file whose content is wrong, as opposed to one that cannot be reached. */
#define LLK_FAULT_DAMAGED EBADMSG
#define LLK_FAULT_NEWER EPROTONOSUPPORT

#define LLK_PAGE_SIZE 4096
/* How long to wait for another instance. */
#define LLK_PATIENCE_MS 2000

/* None of these gives NULL, or creates a file. */
LlkDatabase *llk_database_open(const char *path);
LlkDatabase *llk_database_new_in_memory(void);
LlkDatabase *llk_database_new_failed(int fault);
LlkDatabase *llk_database_copy_to_memory(LlkDatabase *source);
LlkDatabase *llk_database_from_bytes(GBytes *image);
void llk_database_free(LlkDatabase *db);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkDatabase, llk_database_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

/* The bytes of a file that uses a write-ahead log, or NULL after a fault. */
GBytes *llk_database_to_bytes(LlkDatabase *db, const char *schema);

/* Makes a copy of a second database the schema `other`. Neither is for use in a transaction. */
void llk_database_attach(LlkDatabase *db, LlkDatabase *other);
void llk_database_detach(LlkDatabase *db);

/* CRC-32, which statements can call as checksum(). */
guint32 llk_checksum(const void *bytes, gsize size);

void llk_database_fail(LlkDatabase *db, int fault);
/* Takes note of an SQLite result code. */
void llk_database_check(LlkDatabase *db, int result);
/* Whether its path now leads to another file, or to none. */
gboolean llk_database_has_moved(LlkDatabase *db);
/* Makes the commits so far outlast a power cut, while another thread may read. Returns 0 or an
 * errno. */
int llk_database_sync_log(const LlkDatabase *db);

void llk_database_script(LlkDatabase *db, const char *sql);
/* Commits, or rolls back after a fault. */
gboolean llk_database_finish(LlkDatabase *db);
void llk_database_roll_back(LlkDatabase *db);

/* `types` has a letter for each parameter: s for a string or NULL, i for int, x for gint64,
 * b for GBytes that outlive the query. */
sqlite3_stmt *llk_database_query(LlkDatabase *db, const char *sql, const char *types, ...);
/* Gives values to the parameters at the query's end. */
void llk_database_bind_last(LlkDatabase *db, sqlite3_stmt *query, const char *types, ...);
gboolean llk_database_step(LlkDatabase *db, sqlite3_stmt *query);
/* Returns whether it changed a row. */
gboolean llk_database_run(LlkDatabase *db, const char *sql, const char *types, ...);
/* The first value of the first row; 0 or NULL when there is none. */
gint64 llk_database_number(LlkDatabase *db, const char *sql, const char *types, ...);
char *llk_database_text(LlkDatabase *db, const char *sql, const char *types, ...);

/* Reads checked values from left to right. After a bad one they are still within their range. */
typedef struct {
    sqlite3_stmt *query;
    int column;
    gboolean damaged;
} LlkRow;

gint64 llk_row_number(LlkRow *row, gint64 min, gint64 max);
int llk_row_int(LlkRow *row, int min, int max);
/* Valid UTF-8 that lasts until the next step. Only the second gives NULL. */
const char *llk_row_text(LlkRow *row);
const char *llk_row_optional_text(LlkRow *row);
/* Copies a text that has to fit. */
void llk_row_copy_text(LlkRow *row, char *buffer, gsize size);
