#pragma once

#include "store/player/database.h"

/* Merges the key files of version 1 into the database, in one transaction, and changes none of
 * them. Each is imported once; only one that could not be read is tried again on the next call.
 * `notices` is as in player/notices.h. */
void llk_version_1_import(LlkDatabase *db, const char *folder, GPtrArray *notices);
