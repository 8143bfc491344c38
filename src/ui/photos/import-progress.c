#include "ui/photos/import-progress.h"

#include <glib/gi18n.h>

#include "config.h"

#define UPDATE_MS 100

struct _LlkImportProgress {
    AdwBin parent_instance;
    GtkProgressBar *bar;
    GtkLabel *status;
    GtkWidget *cancel;
    GTask *task;
    guint update_source;
};

G_DEFINE_FINAL_TYPE(LlkImportProgress, llk_import_progress, ADW_TYPE_BIN)

static guint ended_signal;

static gboolean update(gpointer data)
{
    LlkImportProgress *self = data;
    LlkImport *import = g_task_get_task_data(self->task);
    const int done = g_atomic_int_get(&import->n_done);
    const int expected = g_atomic_int_get(&import->n_expected);
    g_autofree char *text = expected == 0 ? g_strdup(_("Looking for photos…"))
                                          : g_strdup_printf(_("Reading photo %d of %d"),
                                                            MIN(done + 1, expected), expected);

    gtk_label_set_text(self->status, text);
    gtk_progress_bar_set_fraction(self->bar, (double)done / MAX(expected, 1));
    return G_SOURCE_CONTINUE;
}

static void stop(LlkImportProgress *self)
{
    if (self->task != NULL)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
    g_clear_object(&self->task);
    g_clear_handle_id(&self->update_source, g_source_remove);
}

static void run(GTask *task, gpointer source, gpointer import, GCancellable *cancellable)
{
    g_task_return_boolean(task, llk_import_run(import, cancellable));
}

static void on_run(GObject *source, GAsyncResult *result, gpointer self)
{
    /* This fails once it is cancelled, and `self` may then have gone. */
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    stop(self);
    g_signal_emit(self, ended_signal, 0, g_task_get_task_data(G_TASK(result)));
}

void llk_import_progress_start(LlkImportProgress *self, LlkImport *import)
{
    g_return_if_fail(LLK_IS_IMPORT_PROGRESS(self));

    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    stop(self);
    self->task = g_task_new(NULL, cancellable, on_run, self);
    g_task_set_task_data(self->task, import, (GDestroyNotify)llk_import_free);
    g_task_run_in_thread(self->task, run);
    self->update_source = g_timeout_add(UPDATE_MS, update, self);
    gtk_widget_grab_focus(self->cancel);
    update(self);
}

static void on_cancel(LlkImportProgress *self)
{
    stop(self);
    g_signal_emit(self, ended_signal, 0, NULL);
}

static void llk_import_progress_dispose(GObject *object)
{
    stop(LLK_IMPORT_PROGRESS(object));
    G_OBJECT_CLASS(llk_import_progress_parent_class)->dispose(object);
}

/* A closed window can outlive its closing, so disposal may be too late. */
static void llk_import_progress_unrealize(GtkWidget *widget)
{
    stop(LLK_IMPORT_PROGRESS(widget));
    GTK_WIDGET_CLASS(llk_import_progress_parent_class)->unrealize(widget);
}

static void llk_import_progress_class_init(LlkImportProgressClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_import_progress_dispose;
    widget_class->unrealize = llk_import_progress_unrealize;
    ended_signal = g_signal_new("ended", LLK_TYPE_IMPORT_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/photos/import-progress.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkImportProgress, bar);
    gtk_widget_class_bind_template_child(widget_class, LlkImportProgress, status);
    gtk_widget_class_bind_template_child(widget_class, LlkImportProgress, cancel);
    gtk_widget_class_bind_template_callback(widget_class, on_cancel);
}

static void llk_import_progress_init(LlkImportProgress *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
