#pragma once

#include <glib.h>

/* Stands between SQLite and the system, to make the disk fail and to count what is asked of it. */
typedef enum {
    DISK_WELL,
    DISK_FULL,
    DISK_READ_ONLY,
    DISK_UNREADABLE,
    DISK_SLOW
} DiskState;

/* The calling thread counts as the main one. */
void disk_install(void);
void disk_set(DiskState state);

int disk_count_main_syncs(void);
int disk_count_syncs(void);
int disk_count_main_bytes(void);
