#pragma once

#include "store/player/change.h"
#include "store/player/notices.h"

/* The thread that does whatever waits for the disk: it opens and repairs, syncs what the main
 * thread wrote, keeps the last good copy, and retries the changes that the disk refused. */
typedef struct LlkSaver LlkSaver;

/* `on_news` is called from the main loop when the fault has changed or there are notices. */
LlkSaver *llk_saver_new(const char *folder, void (*on_news)(gpointer data), gpointer data);
/* Makes a last attempt at everything first. */
void llk_saver_free(LlkSaver *saver);

/* Waits for the first attempt to open. If that failed, returns what could be read, in memory. */
LlkDatabase *llk_saver_wait_for_start(LlkSaver *saver);

/* A connection for the main thread, once every queued change is in the database; or NULL. */
LlkDatabase *llk_saver_take_connection(LlkSaver *saver);
/* The connection has committed something. */
void llk_saver_sync_soon(LlkSaver *saver);
/* The main thread has no connection and wants one. Takes the changes, which may be none. */
void llk_saver_queue(LlkSaver *saver, GArray *changes);
/* The connection met with what may be damage, so the database is to be checked again. */
void llk_saver_doubt(LlkSaver *saver);
/* Forgets the changes to the records that are queued by now. */
void llk_saver_drop_records(LlkSaver *saver);

/* Waits for one attempt at everything. */
void llk_saver_flush(LlkSaver *saver);

int llk_saver_get_fault(LlkSaver *saver);
void llk_saver_add_notice(LlkSaver *saver, LlkNoticeKind kind);
/* The next notice in words, or NULL. None is told twice. */
char *llk_saver_pop_notice(LlkSaver *saver);
