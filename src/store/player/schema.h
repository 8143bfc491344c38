#pragma once

#include "store/player/database.h"

#define LLK_APPLICATION_ID 0x4c4c4b21 /* "LLK!" */

typedef enum {
    LLK_CHECK_EVERYTHING,
    LLK_CHECK_QUICKLY, /* in a large database, only the tables that stay small */
} LlkCheck;

/* Whether checking or copying all of it takes a while. */
gboolean llk_schema_is_large(LlkDatabase *db);

/* A database in memory with every table, and no data. */
LlkDatabase *llk_schema_new_database(void);

int llk_schema_get_version(void);
/* A version that never had a database stands for this one. */
LlkDatabase *llk_schema_new_database_at(int version);
void llk_schema_upgrade(LlkDatabase *db);

/* Each transaction is stamped with its time in microseconds, or just after the one before. Equal
 * stamps show that a copy is up to date. 0 is none. */
gint64 llk_schema_get_save_time(LlkDatabase *db);
gint64 llk_schema_stamp(LlkDatabase *db, gint64 time);

/* Checks the database and brings it up to this version. One that is newer or damaged gets
 * that fault, and is not changed. */
void llk_schema_accept(LlkDatabase *db, LlkCheck check);
