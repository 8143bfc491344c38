#pragma once

#include "store/player/things.h"

/* Recently Removed: whatever the player removes or replaces, kept for a time. An entry has an id of
 * its own, under which its parts are read as a thing's are. */

#define LLK_REMOVED_DAYS 30
/* The kind of the entry that clearing the records makes. */
#define LLK_RECORDS_KIND "records"

/* The numbers are stored. */
typedef enum {
    LLK_REMOVED_WHOLE = 0,
    LLK_REMOVED_VERSION = 1, /* the thing as it was before a change */
    LLK_REMOVED_TITLE = 2,
    LLK_REMOVED_PIECE = 3, /* some of a thing, such as a photo, in parts that its kind chooses */
} LlkRemoval;

typedef struct {
    LlkThing thing;
    char origin[LLK_THING_ID_SIZE]; /* the id of the thing that it came from */
    LlkRemoval how;
    gint64 time; /* Unix time */
} LlkRemoved;

/* A new array that frees its LlkRemoved, the latest first. */
GPtrArray *llk_store_list_removed(LlkStore *store);

/* Both return the entry's id. The caller sets a piece's parts, in the same transaction. */
char *llk_store_remove_thing(LlkStore *store, const char *id);
char *llk_store_keep_piece(LlkStore *store, const char *origin, const char *kind,
                           const char *title);

void llk_store_rename_thing(LlkStore *store, const char *id, const char *title);

/* Before a thing is written over: keeps it, unless its part `name` holds the bytes `unless`. That
 * is decided as it is saved, so it also keeps what another instance has written meanwhile. */
void llk_store_keep_version(LlkStore *store, const char *id, const char *name, GBytes *unless);

/* What takes an entry's place becomes an entry itself. For a title or a piece it first brings back
 * the thing, if that was removed too. A piece stays, for its kind to take in and then forget. */
void llk_store_put_back(LlkStore *store, const char *entry_id);
void llk_store_forget_removed(LlkStore *store, const char *entry_id);

/* The rest wait for the disk. */
gboolean llk_store_empty_removed(LlkStore *store, GError **error);

/* The records are the totals, bests, results, their logs, the runs and the races; progress, lasting
 * counts and the marks on deals stay. Putting them back merges them with the newer ones. */
gboolean llk_store_clear_records(LlkStore *store, GError **error);
gboolean llk_store_put_back_records(LlkStore *store, const char *entry_id, GError **error);
