#pragma once

#include <glib.h>

/* A search on another thread. */
typedef struct LlkJob LlkJob;

/* `work` runs on the other thread and may touch nothing but `data`. `done` runs on this one, at
 * most once, from the main loop or from llk_job_wait(). `*slot` holds the job until just before
 * that, and whatever it held is cancelled. */
typedef struct {
    void (*work)(gpointer data, const LlkJob *job);
    void (*done)(gpointer owner, gpointer data);
    GDestroyNotify free_data; /* on either thread */
} LlkJobKind;

void llk_job_start(LlkJob **slot, const LlkJobKind *kind, gpointer owner, gpointer data);

/* Both accept an empty slot. After cancelling, `done` never runs. Waiting runs it if the work ends
 * in time, and says whether it did. */
void llk_job_cancel(LlkJob **slot);
gboolean llk_job_wait(LlkJob **slot, int patience_ms);

/* For `work`, to stop early. */
gboolean llk_job_is_cancelled(const LlkJob *job);
