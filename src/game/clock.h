#pragma once

#include <glib.h>

/* Time is passed in, so that tests can turn it. */
typedef struct {
    gint64 (*monotonic_ms)(gpointer data);
    GDateTime *(*new_local_time)(gpointer data);
    gpointer data;
} LlkClock;

/* Its monotonic time stands still while the machine is suspended. */
extern const LlkClock llk_system_clock;
