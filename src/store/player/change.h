#pragma once

#include "store/player/database.h"

/* What the player would miss if a change were never saved. */
typedef enum {
    LLK_STAKE_NOTHING,
    LLK_STAKE_GAME,
    LLK_STAKE_WIN,
    LLK_STAKE_RECORDS,
    LLK_STAKE_THING,
} LlkStake;

/* A write that merges with whatever the database holds by then: it appends, adds or keeps the
 * better. It may be applied to several databases, on any thread, so its data never changes. */
typedef struct {
    void (*apply)(LlkDatabase *db, gconstpointer data);
    gpointer data;
    GDestroyNotify free_data;
    LlkStake stake;
    const char *thing; /* the id of the one at stake, within `data` */
} LlkChange;

/* An array that owns its LlkChange values. */
GArray *llk_changes_new(void);
void llk_changes_apply(const GArray *changes, LlkDatabase *db);

/* A transaction on disk, between two stamps of schema.h. */
typedef struct {
    GArray *changes;
    gint64 earlier_stamp;
    gint64 stamp;
} LlkSaved;

/* An array that owns its LlkSaved values: those that the last good copy lacks, oldest first. */
GArray *llk_history_of_saves_new(void);
