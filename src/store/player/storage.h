#pragma once

#include <glib-object.h>

#include "store/player/envelope.h"

/* The folder of the player's files.
 *
 * ::problem (const char *message) is a translated sentence for the player. A failing disk is
 * reported once. */
#define LLK_TYPE_STORAGE (llk_storage_get_type())
G_DECLARE_FINAL_TYPE(LlkStorage, llk_storage, LLK, STORAGE, GObject)

LlkStorage *llk_storage_new(const char *folder);

/* NULL when there is no usable file. One that cannot be used is kept under another name.
 * Load a name before saving it, not after. */
gpointer llk_storage_load(LlkStorage *self, const char *name, const LlkFormat *format);

/* Treats a file that loaded, but is of no use, as damaged. */
void llk_storage_reject(LlkStorage *self, const char *name);

/* Copies the value and leaves the writing to other threads. Files land in order. */
void llk_storage_save(LlkStorage *self, const char *name, const LlkFormat *format,
                      gconstpointer value);

/* Waits for the writes asked for so far. */
void llk_storage_flush(LlkStorage *self);
