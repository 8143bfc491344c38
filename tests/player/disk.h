#pragma once

#include <glib.h>

/* Stands between SQLite and the system, to make the disk fail and to count what is asked of it. */
typedef enum {
    DISK_WELL,
    DISK_FULL,
    DISK_READ_ONLY,
    DISK_UNREADABLE,
    DISK_SLOW,
    DISK_NO_SHARED_MEMORY,
    DISK_BAD_PATCH, /* one page cannot be read */
    DISK_NO_ROOM_FOR_COPY,
} DiskState;

#define DISK_BAD_OFFSET 20480

/* The calling thread counts as the main one. */
void disk_install(void);
void disk_set(DiskState state);
void disk_patch(const char *path); /* the file that has the bad patch */

int disk_count_main_syncs(void);
int disk_count_syncs(void);
int disk_count_main_bytes(void);
int disk_count_bytes(void);

/* Keeps every sync waiting. */
void disk_hold_syncs(gboolean holds);
gboolean disk_has_waiting_sync(void);
