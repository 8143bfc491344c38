#pragma once

#include "store/player/database.h"

/* A database in memory with every table, and no data. */
LlkDatabase *llk_schema_new_database(void);

/* Checks the whole database and brings it up to this version. One that is newer or damaged gets
 * that fault, and is not changed. */
void llk_schema_accept(LlkDatabase *db);
