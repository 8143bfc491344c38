#pragma once

#include "store/player/change.h"
#include "store/player/notices.h"
#include "store/player/store.h"

/* The database to query now. It reflects every change so far, and lasts until the next call. */
LlkDatabase *llk_store_read(LlkStore *self);
void llk_store_write(LlkStore *self, LlkChange change);

/* For the many changes that are a name and a number. */
typedef void (*LlkNumberWriter)(LlkDatabase *db, const char *name, int number);
void llk_store_write_number(LlkStore *self, LlkNumberWriter write, const char *name, int number);
void llk_store_write_record(LlkStore *self, LlkNumberWriter write, const char *name, int number);

/* Clears only records that the player could have seen, so none in a database not yet read. */
void llk_store_write_clearing(LlkStore *self, LlkNumberWriter clear);

void llk_store_tell(LlkStore *self, LlkNoticeKind kind);

/* What this instance last knew of each game or journal, by name. The table is made on first use. */
GHashTable *llk_store_get_known(LlkStore *self, const char *kind, GDestroyNotify free_value);
