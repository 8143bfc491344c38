#pragma once

#include <glib.h>

/* The linker sends the game's fsync() and fclose() here, so that a test can slow its disk. */
typedef enum {
    DISK_SYNC,
    DISK_WRITE,
} DiskCall;

void disk_set_delay(DiskCall call, int milliseconds);
void disk_set_blocked(DiskCall call, gboolean blocked);
void disk_set_sync_error(int error_number);

/* NULL for a file that is not there. */
char *file_read(const char *folder, const char *name);
void file_write(const char *folder, const char *name, const char *text, gssize length);
char *fixture_read(const char *name);
