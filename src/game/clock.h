#pragma once

#include <glib.h>

/* Time is passed in, so that tests can turn it. */
typedef struct {
    gint64 (*monotonic_ms)(gpointer data);
    GDateTime *(*new_local_time)(gpointer data);
    gpointer data;
    /* How long the main thread waits for a search on another, before it goes on without the
     * answer. Most searches take far less, and so seem to take no time at all. */
    int patience_ms;
} LlkClock;

/* Its monotonic time stands still while the machine is suspended. */
extern const LlkClock llk_system_clock;
/* This one runs on, as a race with other machines does. */
extern const LlkClock llk_unsleeping_clock;

/* The local date, as in store/player/days.h. */
guint32 llk_clock_get_today(const LlkClock *clock);
