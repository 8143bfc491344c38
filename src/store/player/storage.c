#include "store/player/storage.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct {
    char *name;
    const LlkFormat *format;
    gpointer value;
} Write;

struct _LlkStorage {
    GObject parent_instance;
    char *folder;
    /* Names of files that could be neither read nor moved aside: never to be overwritten. */
    GHashTable *protected_names;
    GThread *writer;

    GMutex lock; /* guards the rest */
    GCond changed;
    GQueue waiting;
    gboolean writing;
    gboolean closing;
    int write_errno;
    guint report_source;
};

G_DEFINE_FINAL_TYPE(LlkStorage, llk_storage, G_TYPE_OBJECT)

static guint problem_signal;

static void write_free(Write *write)
{
    write->format->free(write->value);
    g_free(write->name);
    g_free(write);
}

/* Returns 0 or an errno. The temporary name is fixed, so that kills leave no litter. */
static int replace_file(const char *folder, const Write *write)
{
    g_autofree char *text = llk_envelope_seal(write->format, write->value);
    g_autofree char *path = g_build_filename(folder, write->name, NULL);
    g_autofree char *temporary = g_strconcat(path, ".tmp", NULL);

    if (g_mkdir_with_parents(folder, 0700) != 0)
        return errno;

    FILE *file = g_fopen(temporary, "we");
    if (file == NULL)
        return errno;

    int failure =
        fputs(text, file) < 0 || fflush(file) != 0 || g_fsync(fileno(file)) != 0 ? errno : 0;
    if (fclose(file) != 0 && failure == 0)
        failure = errno;
    if (failure == 0 && g_rename(temporary, path) != 0)
        failure = errno;
    if (failure != 0)
        g_unlink(temporary);
    return failure;
}

static gboolean report_write_failure(gpointer data)
{
    LlkStorage *self = data;

    g_mutex_lock(&self->lock);
    self->report_source = 0;
    g_autofree char *message = g_strdup_printf(
        /* Translators: %s is the system's reason, such as "No space left on device". */
        _("Your games and records cannot be saved: %s. You can keep playing."),
        g_strerror(self->write_errno));
    g_mutex_unlock(&self->lock);

    g_signal_emit(self, problem_signal, 0, message);
    return G_SOURCE_REMOVE;
}

static gpointer run_writer(gpointer data)
{
    LlkStorage *self = data;

    g_mutex_lock(&self->lock);
    while (!self->closing || self->waiting.length > 0) {
        Write *write = g_queue_pop_head(&self->waiting);

        if (write == NULL) {
            g_cond_wait(&self->changed, &self->lock);
            continue;
        }
        self->writing = TRUE;
        g_mutex_unlock(&self->lock);

        const int failure = replace_file(self->folder, write);
        write_free(write);

        g_mutex_lock(&self->lock);
        self->writing = FALSE;
        if (failure != 0 && self->write_errno == 0) {
            self->write_errno = failure;
            self->report_source = g_idle_add(report_write_failure, self);
        }
        g_cond_broadcast(&self->changed);
    }
    g_mutex_unlock(&self->lock);
    return NULL;
}

void llk_storage_save(LlkStorage *self, const char *name, const LlkFormat *format,
                      gconstpointer value)
{
    g_return_if_fail(LLK_IS_STORAGE(self));

    if (g_hash_table_contains(self->protected_names, name))
        return;

    Write *write = g_new(Write, 1);
    *write = (Write){g_strdup(name), format, format->copy(value)};

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    for (GList *link = self->waiting.head; link != NULL; link = link->next) {
        if (g_str_equal(((const Write *)link->data)->name, name)) {
            write_free(link->data);
            link->data = write;
            return;
        }
    }
    g_queue_push_tail(&self->waiting, write);
    g_cond_broadcast(&self->changed);
}

void llk_storage_flush(LlkStorage *self)
{
    g_return_if_fail(LLK_IS_STORAGE(self));

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    while (self->writing || self->waiting.length > 0)
        g_cond_wait(&self->changed, &self->lock);
}

/* Returns the new path, or NULL. */
static char *move_aside(const char *path, const char *reason)
{
    for (int number = 1;; number++) {
        g_autofree char *kept = g_strdup_printf("%s.%s-%d", path, reason, number);

        if (!g_file_test(kept, G_FILE_TEST_EXISTS))
            return g_rename(path, kept) == 0 ? g_steal_pointer(&kept) : NULL;
    }
}

static void keep_unusable(LlkStorage *self, const char *name, gboolean is_newer)
{
    g_autofree char *path = g_build_filename(self->folder, name, NULL);
    g_autofree char *kept = move_aside(path, is_newer ? "newer" : "damaged");
    g_autofree char *shown = g_filename_display_name(kept != NULL ? kept : path);
    g_autofree char *message =
        is_newer ? g_strdup_printf(_("A saved file is from a newer version of the game, so it was "
                                     "not used. It is kept as %s."),
                                   shown)
                 : g_strdup_printf(_("A saved file is damaged or unreadable, so it was not used. "
                                     "It is kept as %s."),
                                   shown);

    if (kept == NULL)
        g_hash_table_add(self->protected_names, g_strdup(name));
    g_signal_emit(self, problem_signal, 0, message);
}

void llk_storage_reject(LlkStorage *self, const char *name)
{
    g_return_if_fail(LLK_IS_STORAGE(self));

    keep_unusable(self, name, FALSE);
}

gpointer llk_storage_load(LlkStorage *self, const char *name, const LlkFormat *format)
{
    g_return_val_if_fail(LLK_IS_STORAGE(self), NULL);

    g_autofree char *path = g_build_filename(self->folder, name, NULL);
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    gpointer value = NULL;
    gsize length = 0;

    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return NULL;
    if (g_file_get_contents(path, &text, &length, &error))
        value = llk_envelope_open(format, text, length, &error);
    if (value == NULL) {
        g_debug("%s: %s", path, error->message);
        keep_unusable(self, name,
                      g_error_matches(error, LLK_ENVELOPE_ERROR, LLK_ENVELOPE_ERROR_NEWER));
    }
    return value;
}

static void llk_storage_finalize(GObject *object)
{
    LlkStorage *self = LLK_STORAGE(object);

    g_mutex_lock(&self->lock);
    self->closing = TRUE;
    g_cond_broadcast(&self->changed);
    g_mutex_unlock(&self->lock);
    g_thread_join(self->writer);

    g_clear_handle_id(&self->report_source, g_source_remove);
    g_mutex_clear(&self->lock);
    g_cond_clear(&self->changed);
    g_hash_table_unref(self->protected_names);
    g_free(self->folder);
    G_OBJECT_CLASS(llk_storage_parent_class)->finalize(object);
}

static void llk_storage_class_init(LlkStorageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_storage_finalize;
    problem_signal = g_signal_new("problem", LLK_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void llk_storage_init(LlkStorage *self)
{
    g_mutex_init(&self->lock);
    g_cond_init(&self->changed);
    self->protected_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

LlkStorage *llk_storage_new(const char *folder)
{
    LlkStorage *self = g_object_new(LLK_TYPE_STORAGE, NULL);

    self->folder = g_strdup(folder);
    self->writer = g_thread_new("autosave", run_writer, self);
    return self;
}
