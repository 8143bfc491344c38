#include "game/job.h"

#include <gio/gio.h>

struct LlkJob {
    const LlkJobKind *kind;
    gpointer owner;
    gpointer data;
    LlkJob **slot;
    int cancelled; /* atomic; also set once `done` has run */

    GMutex mutex;
    GCond ended;
    gboolean has_ended;
};

static void job_free(gpointer data)
{
    LlkJob *job = data;

    job->kind->free_data(job->data);
    g_mutex_clear(&job->mutex);
    g_cond_clear(&job->ended);
    g_free(job);
}

gboolean llk_job_is_cancelled(const LlkJob *job)
{
    return g_atomic_int_get(&job->cancelled);
}

void llk_job_cancel(LlkJob **slot)
{
    if (*slot != NULL)
        g_atomic_int_set(&(*slot)->cancelled, TRUE);
    *slot = NULL;
}

static void deliver(LlkJob *job)
{
    if (llk_job_is_cancelled(job))
        return;
    llk_job_cancel(job->slot);
    job->kind->done(job->owner, job->data);
}

static void work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    LlkJob *job = data;

    if (!llk_job_is_cancelled(job))
        job->kind->work(job->data, job);
    g_task_return_boolean(task, TRUE);
    g_mutex_lock(&job->mutex);
    job->has_ended = TRUE;
    g_cond_signal(&job->ended);
    g_mutex_unlock(&job->mutex);
}

static void on_task_done(GObject *source, GAsyncResult *result, gpointer job)
{
    deliver(job);
}

void llk_job_start(LlkJob **slot, const LlkJobKind *kind, gpointer owner, gpointer data)
{
    LlkJob *job = g_new0(LlkJob, 1);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_task_done, job);

    job->kind = kind;
    job->owner = owner;
    job->data = data;
    job->slot = slot;
    g_mutex_init(&job->mutex);
    g_cond_init(&job->ended);
    llk_job_cancel(slot);
    *slot = job;
    /* The task outlives the slot's use of the job: it ends only by way of the main loop. */
    g_task_set_task_data(task, job, job_free);
    g_task_run_in_thread(task, work_in_thread);
}

gboolean llk_job_wait(LlkJob **slot, int patience_ms)
{
    const gint64 end = g_get_monotonic_time() + patience_ms * G_TIME_SPAN_MILLISECOND;
    LlkJob *job = *slot;

    if (job == NULL || patience_ms <= 0)
        return FALSE;
    g_mutex_lock(&job->mutex);
    while (!job->has_ended && g_cond_wait_until(&job->ended, &job->mutex, end))
        continue;

    const gboolean has_ended = job->has_ended;
    g_mutex_unlock(&job->mutex);
    if (has_ended)
        deliver(job);
    return has_ended;
}
