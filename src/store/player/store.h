#pragma once

#include <glib-object.h>

/* The player's database. games.h, records.h, progress.h and journals.h read and write it.
 *
 * No call fails, syncs or waits for the disk. A write survives a kill once its call returns. While
 * the disk refuses, writes are kept and tried again, and reads already reflect them.
 *
 * :problem is a translated sentence for as long as saving does not work, and otherwise NULL. It is
 * made on each read, so it follows the language.
 * ::notice (const char *message) tells once of something that could not be used, and where it is
 * kept. Both come from the main loop. */
#define LLK_TYPE_STORE (llk_store_get_type())
G_DECLARE_FINAL_TYPE(LlkStore, llk_store, LLK, STORE, GObject)

/* Opens, repairs and imports on another thread. The first read or write waits for that, so make
 * the store early, and use it before there is a window to hold up. */
LlkStore *llk_store_new(const char *folder);

/* Waits until everything is on disk, as finalizing does. */
void llk_store_flush(LlkStore *self);

/* The writes between the two are one transaction. They nest. */
void llk_store_begin(LlkStore *self);
void llk_store_commit(LlkStore *self);

char *llk_store_dup_problem(LlkStore *self);
