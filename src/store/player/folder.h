#pragma once

#include "store/player/schema.h"

/* The files of the data folder. All of this waits for the disk, so none is for the main thread.
 * No result is NULL: see its fault. `notices` is as in notices.h. */

/* Checks the database, and creates, restores or imports as needed. The connection syncs. */
LlkDatabase *llk_folder_open(const char *folder, LlkCheck check, GArray *notices);

/* A second connection to a database that is open, which never syncs and hardly waits. */
LlkDatabase *llk_folder_open_quick(const char *folder);

/* What llk_folder_open() would hold, in memory, for a folder that cannot be written. */
LlkDatabase *llk_folder_read(const char *folder, GArray *notices);

/* Replaces the last good copy, if the database checks out. Returns 0 or the fault. */
int llk_folder_keep_copy(const char *folder, LlkDatabase *db);
