#pragma once

#include <glib.h>

/* Keeps the last good copy up to date, on a thread of its own so that no save waits for it. Making
 * the copy checks every page. */
typedef struct LlkSpare LlkSpare;

#define LLK_NEVER G_MAXINT64

/* `wake` is called on that thread when a copy has ended. */
LlkSpare *llk_spare_new(const char *folder, void (*wake)(gpointer data), gpointer data);
void llk_spare_free(LlkSpare *spare);

/* The database has changed. The next copy is made soon, but no sooner than its rest allows. */
void llk_spare_outdate(LlkSpare *spare);
/* Begins a rest, as after a copy, or ends one. */
void llk_spare_rest(LlkSpare *spare, gboolean rests);
gint64 llk_spare_get_due_time(const LlkSpare *spare); /* monotonic, or LLK_NEVER */

typedef struct {
    int fault;
    int failures; /* in a row */
    gint64 stamp; /* of the copy, if it was made */
} LlkSpareResult;

/* Starts a copy that is due. Returns whether one has ended; with `waits`, one that is up to date.
 */
gboolean llk_spare_advance(LlkSpare *spare, gboolean waits, LlkSpareResult *result);
