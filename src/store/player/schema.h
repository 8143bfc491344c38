#pragma once

#include "store/player/database.h"

typedef enum {
    LLK_CHECK_EVERYTHING,
    LLK_CHECK_QUICKLY, /* in a large database, only the tables that stay small */
} LlkCheck;

/* Whether checking or copying all of it takes a while. */
gboolean llk_schema_is_large(LlkDatabase *db);

/* A database in memory with every table, and no data. */
LlkDatabase *llk_schema_new_database(void);

/* Checks the database and brings it up to this version. One that is newer or damaged gets
 * that fault, and is not changed. */
void llk_schema_accept(LlkDatabase *db, LlkCheck check);
