#include "store/player/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* Writes this close together belong to one frame, and do not wait for each other. */
#define SAME_FRAME (10 * G_TIME_SPAN_MILLISECOND)
/* Past this the disk hangs, and playing on matters more than a fresh save. */
#define PATIENCE (100 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    char *name;
    const LlkFormat *format;
    gpointer value;
    gint64 submitted_at;
} Write;

struct LlkWriter {
    char *folder;
    void (*failed)(gpointer, int);
    gpointer data;
    GThread *drafter;
    GThread *syncer;

    GMutex lock; /* guards the rest */
    GCond changed;
    GQueue to_draft; /* of Write, oldest first */
    GQueue to_retry; /* of Write */
    GQueue to_sync;  /* of names */
    const Write *drafting;
    gboolean syncing;
    gboolean hanging;
    gboolean closing;
    int first_error;
    guint report_source;
};

static void write_free(gpointer data)
{
    Write *write = data;

    write->format->free(write->value);
    g_free(write->name);
    g_free(write);
}

static int compare_name(gconstpointer write, gconstpointer name)
{
    return g_strcmp0(((const Write *)write)->name, name);
}

static char *path_of(const LlkWriter *writer, const char *name, const char *suffix)
{
    return g_strconcat(writer->folder, G_DIR_SEPARATOR_S, name, suffix, NULL);
}

/* This and the next two return 0 or an errno. Names are fixed, so that kills leave no litter. */
static int write_draft(const LlkWriter *writer, const Write *write)
{
    g_autofree char *text = llk_envelope_seal(write->format, write->value);
    g_autofree char *temporary = path_of(writer, write->name, ".tmp");
    g_autofree char *draft = path_of(writer, write->name, LLK_DRAFT_SUFFIX);

    if (g_mkdir_with_parents(writer->folder, 0700) != 0)
        return errno;

    FILE *file = g_fopen(temporary, "we");
    if (file == NULL)
        return errno;

    int failure = fputs(text, file) < 0 ? errno : 0;
    if (fclose(file) != 0 && failure == 0)
        failure = errno;
    if (failure == 0 && g_rename(temporary, draft) != 0)
        failure = errno;
    if (failure != 0)
        g_unlink(temporary);
    return failure;
}

static int sync_path(const char *path)
{
    const int file = g_open(path, O_RDONLY | O_CLOEXEC, 0);

    if (file < 0)
        return errno;

    /* EINVAL comes from a file system that has no fsync. */
    const int failure = fsync(file) != 0 && errno != EINVAL ? errno : 0;
    close(file);
    return failure;
}

static int sync_draft(const LlkWriter *writer, const char *name)
{
    g_autofree char *draft = path_of(writer, name, LLK_DRAFT_SUFFIX);
    g_autofree char *syncing = path_of(writer, name, LLK_SYNCING_SUFFIX);
    g_autofree char *path = path_of(writer, name, "");

    if (g_rename(draft, syncing) != 0 && errno != ENOENT)
        return errno;

    /* With neither file there, the round before took this draft along. */
    const int failure = sync_path(syncing);
    if (failure != 0)
        return failure == ENOENT ? 0 : failure;
    return g_rename(syncing, path) != 0 ? errno : sync_path(writer->folder);
}

static gboolean report_failure(gpointer data)
{
    LlkWriter *writer = data;

    g_mutex_lock(&writer->lock);
    writer->report_source = 0;
    g_mutex_unlock(&writer->lock);
    writer->failed(writer->data, writer->first_error);
    return G_SOURCE_REMOVE;
}

static void note_outcome_locked(LlkWriter *writer, int failure)
{
    if (failure != 0 && writer->first_error == 0) {
        writer->first_error = failure;
        writer->report_source = g_idle_add(report_failure, writer);
    }
    g_cond_broadcast(&writer->changed);
}

static void queue_sync_locked(LlkWriter *writer, const char *name)
{
    if (g_queue_find_custom(&writer->to_sync, name, (GCompareFunc)g_strcmp0) == NULL)
        g_queue_push_tail(&writer->to_sync, g_strdup(name));
    g_cond_broadcast(&writer->changed);
}

/* NULL once the writer closes. */
static gpointer take_next_locked(LlkWriter *writer, GQueue *queue)
{
    while (queue->length == 0 && !writer->closing)
        g_cond_wait(&writer->changed, &writer->lock);
    return g_queue_pop_head(queue);
}

static gpointer run_drafter(gpointer data)
{
    LlkWriter *writer = data;
    Write *write = NULL;

    g_mutex_lock(&writer->lock);
    while ((write = take_next_locked(writer, &writer->to_draft)) != NULL) {
        writer->drafting = write;
        g_mutex_unlock(&writer->lock);
        const int failure = write_draft(writer, write);
        g_mutex_lock(&writer->lock);
        writer->drafting = NULL;
        writer->hanging = writer->hanging && writer->to_draft.length > 0;

        if (failure == 0)
            queue_sync_locked(writer, write->name);
        if (failure == 0 || g_queue_find_custom(&writer->to_draft, write->name, compare_name))
            write_free(write);
        else
            g_queue_push_tail(&writer->to_retry, write);
        note_outcome_locked(writer, failure);
    }
    g_mutex_unlock(&writer->lock);
    return NULL;
}

static gpointer run_syncer(gpointer data)
{
    LlkWriter *writer = data;
    char *name = NULL;

    g_mutex_lock(&writer->lock);
    while ((name = take_next_locked(writer, &writer->to_sync)) != NULL) {
        writer->syncing = TRUE;
        g_mutex_unlock(&writer->lock);
        const int failure = sync_draft(writer, name);
        g_free(name);
        g_mutex_lock(&writer->lock);
        writer->syncing = FALSE;
        note_outcome_locked(writer, failure);
    }
    g_mutex_unlock(&writer->lock);
    return NULL;
}

static gboolean has_draft_due_locked(LlkWriter *writer, gint64 submitted_before)
{
    const Write *oldest =
        writer->drafting != NULL ? writer->drafting : g_queue_peek_head(&writer->to_draft);

    return oldest != NULL && oldest->submitted_at < submitted_before;
}

/* This is what keeps the files at most one action old, however busy the machine is. */
static void catch_up_locked(LlkWriter *writer)
{
    const gint64 now = g_get_monotonic_time();

    while (!writer->hanging && has_draft_due_locked(writer, now - SAME_FRAME))
        if (!g_cond_wait_until(&writer->changed, &writer->lock, now + PATIENCE))
            writer->hanging = has_draft_due_locked(writer, now - SAME_FRAME);
}

static void retry_locked(LlkWriter *writer)
{
    while (writer->to_retry.length > 0) {
        Write *write = g_queue_pop_head(&writer->to_retry);

        write->submitted_at = g_get_monotonic_time();
        g_queue_push_tail(&writer->to_draft, write);
    }
    g_cond_broadcast(&writer->changed);
}

void llk_writer_submit(LlkWriter *writer, const char *name, const LlkFormat *format,
                       gconstpointer value)
{
    gpointer copy = format->copy(value);

    g_mutex_lock(&writer->lock);
    catch_up_locked(writer);
    retry_locked(writer);

    const GList *waiting = g_queue_find_custom(&writer->to_draft, name, compare_name);
    if (waiting != NULL) {
        Write *write = waiting->data;

        write->format->free(write->value);
        write->format = format;
        write->value = copy;
    } else {
        const Write write = {g_strdup(name), format, copy, g_get_monotonic_time()};

        g_queue_push_tail(&writer->to_draft, g_memdup2(&write, sizeof write));
    }
    g_mutex_unlock(&writer->lock);
}

void llk_writer_resume(LlkWriter *writer, const char *name)
{
    g_mutex_lock(&writer->lock);
    queue_sync_locked(writer, name);
    g_mutex_unlock(&writer->lock);
}

void llk_writer_fail(LlkWriter *writer, int error_number)
{
    g_mutex_lock(&writer->lock);
    note_outcome_locked(writer, error_number);
    g_mutex_unlock(&writer->lock);
}

void llk_writer_flush(LlkWriter *writer)
{
    g_mutex_lock(&writer->lock);
    retry_locked(writer);
    while (has_draft_due_locked(writer, G_MAXINT64) || writer->syncing ||
           writer->to_sync.length > 0)
        g_cond_wait(&writer->changed, &writer->lock);
    g_mutex_unlock(&writer->lock);
}

LlkWriter *llk_writer_new(const char *folder, void (*failed)(gpointer data, int error_number),
                          gpointer data)
{
    LlkWriter *writer = g_new(LlkWriter, 1);

    *writer = (LlkWriter){.folder = g_strdup(folder), .failed = failed, .data = data};
    g_mutex_init(&writer->lock);
    g_cond_init(&writer->changed);
    writer->drafter = g_thread_new("save-draft", run_drafter, writer);
    writer->syncer = g_thread_new("save-sync", run_syncer, writer);
    return writer;
}

void llk_writer_free(LlkWriter *writer)
{
    llk_writer_flush(writer);
    g_mutex_lock(&writer->lock);
    writer->closing = TRUE;
    g_cond_broadcast(&writer->changed);
    g_mutex_unlock(&writer->lock);
    g_thread_join(writer->drafter);
    g_thread_join(writer->syncer);

    g_clear_handle_id(&writer->report_source, g_source_remove);
    g_queue_clear_full(&writer->to_retry, write_free);
    g_mutex_clear(&writer->lock);
    g_cond_clear(&writer->changed);
    g_free(writer->folder);
    g_free(writer);
}
