#pragma once

#include <glib-object.h>

/* The player's database. games.h, records.h, progress.h and journals.h read and write it.
 *
 * A write never fails or waits, and reads reflect it at once. Another thread saves it within
 * moments, or as soon as the disk allows. The calls that are said to wait for the disk are the only
 * ones for other threads, and only closing makes one on the main thread.
 *
 * :problem is a translated sentence for as long as saving does not work, and otherwise NULL. It is
 * made on each read, so it follows the language.
 * ::notice (const char *message) tells once of something that was repaired or could not be used.
 * Both come from the main loop. */
#define LLK_TYPE_STORE (llk_store_get_type())
G_DECLARE_FINAL_TYPE(LlkStore, llk_store, LLK, STORE, GObject)

/* Opens, repairs and imports on another thread. The first read or write waits for that, so make
 * the store early, and use it before there is a window to hold up. */
LlkStore *llk_store_new(const char *folder);

/* These wait for the disk. Saving returns whether everything is on it. Flushing also checks the
 * database and renews its copy. Closing, like finalizing, also leaves what could not be saved in a
 * file of its own if it can, for the next launch. */
gboolean llk_store_save(LlkStore *self);
void llk_store_flush(LlkStore *self);
void llk_store_close(LlkStore *self);

/* The writes between the two are one transaction. They nest. */
void llk_store_begin(LlkStore *self);
void llk_store_commit(LlkStore *self);

char *llk_store_dup_problem(LlkStore *self);
/* Only its cause, as a clause such as "the disk is full". */
const char *llk_store_get_reason(LlkStore *self);
