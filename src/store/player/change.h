#pragma once

#include "store/player/database.h"

/* A write that merges with whatever the database holds by then: it appends, adds or keeps the
 * better. It may be applied to several databases, on any thread, so its data never changes. */
typedef struct {
    void (*apply)(LlkDatabase *db, gconstpointer data);
    gpointer data;
    GDestroyNotify free_data;
    gboolean is_record; /* clearing the records undoes it */
} LlkChange;

/* An array that owns its LlkChange values. */
GArray *llk_changes_new(void);
void llk_changes_apply(const GArray *changes, LlkDatabase *db);
/* Leaves `from` empty. */
void llk_changes_move(GArray *from, GArray *to);
void llk_changes_drop_records(GArray *changes);
