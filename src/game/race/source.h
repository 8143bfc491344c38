#pragma once

#include <glib.h>

/* Whatever gives a seat's commands in time: a computer, a ghost's log, or the helper beside a
 * person. The race's driver has the timer. */
typedef struct LlkSource LlkSource;
struct LlkSource {
    gint64 (*get_due_ms)(LlkSource *source); /* in race time, or LLK_NEVER */
    void (*run)(LlkSource *source);          /* gives what is due, which may be nothing */
    void (*free)(LlkSource *source);
};
