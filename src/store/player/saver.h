#pragma once

#include "store/player/ledger.h"
#include "store/player/notices.h"

/* The thread that owns the file. It opens and repairs it, commits the ledger's changes, syncs and
 * checkpoints, and tries again while the disk refuses. */
typedef struct LlkSaver LlkSaver;

/* `on_news` is called from the main loop when the fault has changed or there are notices. */
LlkSaver *llk_saver_new(const char *folder, void (*on_news)(gpointer data), gpointer data);
/* Makes a last attempt at everything first. */
void llk_saver_free(LlkSaver *saver);

const char *llk_saver_get_folder(LlkSaver *saver);
LlkLedger *llk_saver_get_ledger(LlkSaver *saver);
/* For the first attempt to open, after which the ledger has a view. */
void llk_saver_wait_for_start(LlkSaver *saver);

/* What is asked of the saver beyond the ledger's changes, and after them. */
typedef struct {
    /* A long transaction, with any `other` attached; or NULL. Unlike a change, it is not tried
     * again.
     */
    void (*work)(LlkDatabase *db, gpointer data);
    gpointer data;
    LlkDatabase *other;
    gboolean doubts;      /* the database may be damaged, so it is to be checked first */
    gboolean renews_copy; /* and what that finds is repaired */
    gboolean is_last;     /* what still cannot be saved is left for the next launch to merge */
} LlkErrand;

/* Waits for one attempt, and for the disk to have it. Returns 0 or the fault. */
int llk_saver_run(LlkSaver *saver, const LlkErrand *errand);
/* Waits likewise, and gives the database in memory, with what could not be saved. */
LlkDatabase *llk_saver_copy_all(LlkSaver *saver, gboolean doubts);

int llk_saver_get_fault(LlkSaver *saver);
void llk_saver_add_notice(LlkSaver *saver, LlkNoticeKind kind);
/* The next notice, or NULL. None is told twice. */
char *llk_saver_pop_notice(LlkSaver *saver);
