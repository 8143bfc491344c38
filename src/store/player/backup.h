#pragma once

#include <gio/gio.h>

#include "store/player/store.h"

#define LLK_BACKUP_ENDING ".llkbackup"
#define LLK_PROGRESS_END 1000

/* Both wait for the disk, and count the atomic `progress` up to LLK_PROGRESS_END. */

/* Everything that the store shows, whether or not it could be saved, and a text of the caller's. An
 * existing file stays as it is unless the new one is complete. */
gboolean llk_store_back_up(LlkStore *store, const char *settings, GFile *file, int *progress,
                           GCancellable *cancellable, GError **error);

/* What a backup has added. */
typedef struct {
    int games;
    int results;
    int things;
    char *settings; /* valid UTF-8 that nobody has checked, or NULL; the caller frees it */
} LlkRestored;

/* Merges all of the file in, or none of it. One that is not a backup, is damaged or is from a newer
 * version gives G_IO_ERROR_INVALID_DATA. */
gboolean llk_store_restore(LlkStore *store, GFile *file, LlkRestored *restored, int *progress,
                           GCancellable *cancellable, GError **error);
