#pragma once

#include "store/player/database.h"

#define LLK_DATABASE_NAME "player.db"
#define LLK_COPY_NAME "last-good.db"

/* Whole database files in the data folder. All of this waits for the disk. */

/* A dangling link is not absent, and neither is what cannot be looked at. */
gboolean llk_path_is_absent(const char *path);

/* Keeps other instances from creating or replacing files, until the descriptor is closed. Returns
 * that, or a negative errno. */
int llk_folder_lock(const char *folder);

/* PATH.LABEL-N, with the first N that is free. */
char *llk_path_find_free(const char *path, const char *label);

/* These return 0 or an errno. The file appears whole or not at all, so an empty or partial one is
 * always damage. */
int llk_file_save(LlkDatabase *memory, const char *path);
/* With its log, under the name where SQLite looks for it. Any of the files may be missing. */
int llk_file_move(const char *from, const char *to);
