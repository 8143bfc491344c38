#pragma once

#include "store/player/envelope.h"

/* Writes files in two stages, each on its own thread, so that a slow disk never leaves a kill
 * with an old file and a power cut never leaves a torn one:
 *
 *   NAME.tmp -> NAME.draft                  at once; from here on it survives a kill
 *   NAME.draft -> NAME.syncing -> NAME      after fsync; from here on it survives a power cut
 *
 * A file only moves along this line, so of those that exist the draft is the newest. */
typedef struct LlkWriter LlkWriter;

#define LLK_DRAFT_SUFFIX ".draft"
#define LLK_SYNCING_SUFFIX ".syncing"

/* `failed` runs on the main thread, for the first failure only, and never after the writer is
 * freed. Freeing flushes. */
LlkWriter *llk_writer_new(const char *folder, void (*failed)(gpointer data, int error_number),
                          gpointer data);
void llk_writer_free(LlkWriter *writer);

/* Copies the value. It waits only if the system has not yet taken the draft of an earlier action,
 * and never for fsync. A write that fails is tried again with the next one. */
void llk_writer_submit(LlkWriter *writer, const char *name, const LlkFormat *format,
                       gconstpointer value);

/* Runs the second stage for what a killed process left. */
void llk_writer_resume(LlkWriter *writer, const char *name);

/* For a failure met elsewhere, so that the player still gets one message. */
void llk_writer_fail(LlkWriter *writer, int error_number);

/* Waits for both stages of all that was submitted. */
void llk_writer_flush(LlkWriter *writer);
