#include "ui/backup/progress.h"

#include <glib/gi18n.h>

#include "store/player/backup.h"
#include "ui/kit/sheet.h"
#include "ui/kit/shorthand.h"

#define UPDATE_MS 50

typedef struct {
    LlkShell *shell;
    LlkStore *store;
    const LlkLongWork *kind;
    gpointer data;
    GtkWindow *dialog;
    GtkProgressBar *bar;
    guint timer;
    int progress;
} Run;

static gboolean show_progress(gpointer data)
{
    Run *run = data;

    gtk_progress_bar_set_fraction(run->bar,
                                  g_atomic_int_get(&run->progress) / (double)LLK_PROGRESS_END);
    return G_SOURCE_CONTINUE;
}

static void work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Run *run = data;
    GError *error = NULL;

    if (run->kind->work(run->store, run->data, &run->progress, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_ended(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Run *run = data;
    g_autoptr(GError) error = NULL;

    g_source_remove(run->timer);
    g_task_propagate_boolean(G_TASK(result), &error);
    if (llk_shell_get_dialog(run->shell) == run->dialog)
        llk_shell_close_dialog(run->shell);
    if (llk_shell_get_window(run->shell) != NULL &&
        !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        run->kind->done(run->shell, run->data, error);
    llk_session_release(llk_shell_get_session(run->shell));
    run->kind->free_data(run->data);
    g_object_unref(run->bar);
    g_object_unref(run->dialog);
    g_object_unref(run->shell);
}

void llk_run_with_progress(LlkShell *shell, const char *heading, const LlkLongWork *kind,
                           gpointer data)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(NULL, heading, NULL));
    GtkWidget *bar = g_object_ref_sink(gtk_progress_bar_new());
    Run *run = g_new(Run, 1);
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, on_ended, run);

    *run = (Run){
        .shell = g_object_ref(shell),
        .store = llk_shell_get_store(shell),
        .kind = kind,
        .data = data,
        .dialog = g_object_ref(llk_sheet_lend_look(GTK_WINDOW(dialog))),
        .bar = GTK_PROGRESS_BAR(bar),
        .timer = g_timeout_add(UPDATE_MS, show_progress, run),
    };
    llk_widget_set_accessible_label(bar, heading);
    adw_message_dialog_set_extra_child(dialog, bar);
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    llk_connect(dialog, "unmap", g_cancellable_cancel, cancellable);
    llk_session_hold(llk_shell_get_session(shell));
    llk_shell_present_dialog(shell, GTK_WINDOW(dialog));

    /* Work that was past stopping has its result all the same. */
    g_task_set_check_cancellable(task, FALSE);
    g_task_set_task_data(task, run, NULL);
    g_task_run_in_thread(task, work_in_thread);
}
