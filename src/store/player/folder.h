#pragma once

#include "store/player/schema.h"

/* Getting from whatever the data folder holds to a sound database. All of it waits for the
 * disk, and no result is NULL: see its fault. */
typedef struct {
    char *path;
    GArray *history;    /* as in change.h */
    GPtrArray *notices; /* as in notices.h */
} LlkFolder;

/* Checks the database, and creates, repairs, imports and merges as needed. */
LlkDatabase *llk_folder_open(const LlkFolder *folder, LlkCheck check);

/* What that would hold, in memory, for a folder that cannot be written. */
LlkDatabase *llk_folder_read(const LlkFolder *folder);

/* Leaves a database that could not be saved beside the real one, for the next opening to merge. */
void llk_folder_leave_unsaved(const LlkFolder *folder, LlkDatabase *memory);

/* The last good copy, in memory and unchecked. The main thread needs it only for a damaged game. */
LlkDatabase *llk_folder_read_copy(const char *folder);
