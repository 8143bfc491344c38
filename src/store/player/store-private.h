#pragma once

#include "store/player/saver.h"
#include "store/player/store.h"

/* The database to query, with every change so far. Hold it in a g_autoptr, declared before its
 * statements, and for no longer than needed: saving waits meanwhile. */
LlkLoan *llk_store_read(LlkStore *self);
void llk_store_write(LlkStore *self, LlkChange change);

/* For the many changes that are a name and a number. */
typedef void (*LlkNumberWriter)(LlkDatabase *db, const char *name, int number);
void llk_store_write_number(LlkStore *self, LlkStake stake, LlkNumberWriter write, const char *name,
                            int number);

/* Both wait for the disk, as in saver.h. */
gboolean llk_store_run(LlkStore *self, const LlkErrand *errand, GError **error);
LlkDatabase *llk_store_copy_all(LlkStore *self, gboolean doubts);

LlkDatabase *llk_store_read_copy(LlkStore *self); /* as in folder.h */
LlkLedger *llk_store_get_ledger(LlkStore *self);

void llk_store_tell(LlkStore *self, LlkNoticeKind kind);

/* What this instance last knew of each game or journal, by name. The table is made on first use. */
GHashTable *llk_store_get_known(LlkStore *self, const char *kind, GDestroyNotify free_value);
