#include "store/player/storage.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/player/writer.h"

struct _LlkStorage {
    GObject parent_instance;
    char *folder;
    /* Names of files that could be neither read nor moved aside: never to be overwritten. */
    GHashTable *protected_names;
    LlkWriter *writer;
};

G_DEFINE_FINAL_TYPE(LlkStorage, llk_storage, G_TYPE_OBJECT)

static guint problem_signal;

static void on_write_failed(gpointer self, int error_number)
{
    g_autofree char *message = g_strdup_printf(
        /* Translators: %s is the system's reason, such as "No space left on device". */
        _("Your games and records cannot be saved: %s. You can keep playing."),
        g_strerror(error_number));

    g_signal_emit(self, problem_signal, 0, message);
}

static gboolean is_protected(LlkStorage *self, const char *name)
{
    return g_hash_table_contains(self->protected_names, name);
}

void llk_storage_save(LlkStorage *self, const char *name, const LlkFormat *format,
                      gconstpointer value)
{
    g_return_if_fail(LLK_IS_STORAGE(self));

    if (!is_protected(self, name))
        llk_writer_submit(self->writer, name, format, value);
}

void llk_storage_flush(LlkStorage *self)
{
    g_return_if_fail(LLK_IS_STORAGE(self));

    llk_writer_flush(self->writer);
}

/* Returns the new path, or NULL. */
static char *move_aside(const char *path, const char *reason)
{
    for (int number = 1;; number++) {
        g_autofree char *kept = g_strdup_printf("%s.%s-%d", path, reason, number);
        GStatBuf status;

        if (g_lstat(kept, &status) != 0)
            return g_rename(path, kept) == 0 ? g_steal_pointer(&kept) : NULL;
    }
}

static void keep_unusable(LlkStorage *self, const char *name, const char *path, gboolean is_newer)
{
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

    g_autofree char *path = g_build_filename(self->folder, name, NULL);

    llk_writer_flush(self->writer);
    keep_unusable(self, name, path, FALSE);
}

static gboolean is_present(LlkStorage *self, const char *name, const char *path)
{
    GStatBuf status;

    if (g_lstat(path, &status) == 0)
        return TRUE;
    /* A folder that cannot be searched now may hold a file, and be writable later. */
    if (errno != ENOENT && errno != ENOTDIR) {
        llk_writer_fail(self->writer, errno);
        g_hash_table_add(self->protected_names, g_strdup(name));
    }
    return FALSE;
}

static gpointer read_file(const char *path, const LlkFormat *format, gboolean *is_newer)
{
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    gpointer value = NULL;
    gsize length = 0;

    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
        g_file_get_contents(path, &text, &length, &error))
        value = llk_envelope_open(format, text, length, &error);
    if (error != NULL)
        g_debug("%s: %s", path, error->message);
    *is_newer = g_error_matches(error, LLK_ENVELOPE_ERROR, LLK_ENVELOPE_ERROR_NEWER);
    return value;
}

gpointer llk_storage_load(LlkStorage *self, const char *name, const LlkFormat *format)
{
    g_return_val_if_fail(LLK_IS_STORAGE(self), NULL);

    static const char *const oldest_first[] = {"", LLK_SYNCING_SUFFIX, LLK_DRAFT_SUFFIX};
    gpointer newest = NULL;
    gboolean unfinished = FALSE;

    for (gsize stage = 0; stage < G_N_ELEMENTS(oldest_first); stage++) {
        g_autofree char *path =
            g_strconcat(self->folder, G_DIR_SEPARATOR_S, name, oldest_first[stage], NULL);
        gboolean is_newer = FALSE;

        if (!is_present(self, name, path))
            continue;

        gpointer value = read_file(path, format, &is_newer);
        if (value != NULL) {
            g_clear_pointer(&newest, format->free);
            newest = value;
            unfinished = stage > 0;
        } else if (stage == 0 || is_newer) {
            keep_unusable(self, name, path, is_newer);
        } else {
            /* A write that a power cut tore; the file before it stands. */
            g_unlink(path);
        }
    }
    if (unfinished && !is_protected(self, name))
        llk_writer_resume(self->writer, name);
    return newest;
}

static void llk_storage_finalize(GObject *object)
{
    LlkStorage *self = LLK_STORAGE(object);

    llk_writer_free(self->writer);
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
    self->protected_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

LlkStorage *llk_storage_new(const char *folder)
{
    LlkStorage *self = g_object_new(LLK_TYPE_STORAGE, NULL);

    self->folder = g_strdup(folder);
    self->writer = llk_writer_new(folder, on_write_failed, self);
    return self;
}
