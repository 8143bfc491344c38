#include "ui/backup/quitting.h"

#include <glib/gi18n.h>

#include "store/player/notices.h"
#include "store/player/unsaved.h"
#include "ui/backup/backups.h"
#include "ui/kit/messages.h"
#include "ui/shell/leaving.h"

static void quit(LlkShell *shell)
{
    g_application_quit(G_APPLICATION(gtk_window_get_application(llk_shell_get_window(shell))));
}

static void save_and_quit(LlkShell *shell);

static void on_answer(LlkShell *shell, const char *response)
{
    if (g_str_equal(response, "accept"))
        quit(shell);
    else if (g_str_equal(response, "retry"))
        save_and_quit(shell);
    else if (g_str_equal(response, "back-up"))
        llk_choose_place_to_back_up(shell, quit);
}

static void ask_or_quit(LlkShell *shell)
{
    LlkStore *store = llk_shell_get_store(shell);
    const char *reason = llk_store_get_reason(store);
    g_autoptr(GPtrArray) unsaved = llk_store_list_unsaved(store);

    if (reason == NULL || unsaved->len == 0) {
        quit(shell);
        return;
    }

    g_autofree char *list = llk_phrases_join(unsaved);
    /* Translators: the reason, such as "the disk is full", and a list such as "2 wins". */
    g_autofree char *body = g_strdup_printf(
        _("Your games and records cannot be saved: %s.\n\nNot saved yet: %s.\n\nYou can save a "
          "backup somewhere else, such as on a USB stick, and later restore it in Preferences."),
        reason, list);
    GtkWindow *question =
        llk_question_dialog_new(_("Quit Without Saving?"), body, _("_Quit Anyway"), TRUE);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(question);

    adw_message_dialog_add_responses(dialog, "back-up", _("Save a _Backup…"), "retry",
                                     _("_Try Again"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "retry", ADW_RESPONSE_SUGGESTED);
    llk_connect(question, "response", on_answer, shell);
    llk_shell_present_dialog(shell, question);
}

static void save_in_thread(GTask *task, gpointer source, gpointer store, GCancellable *cancellable)
{
    g_task_return_boolean(task, llk_store_save(store));
}

static void on_saved(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(LlkShell) shell = data;

    if (llk_shell_get_window(shell) != NULL)
        ask_or_quit(shell);
    llk_session_release(llk_shell_get_session(shell));
}

static void save_and_quit(LlkShell *shell)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_saved, g_object_ref(shell));

    llk_session_hold(llk_shell_get_session(shell));
    if (llk_store_get_reason(llk_shell_get_store(shell)) != NULL)
        llk_shell_show_note(shell, _("Trying to save…"));
    g_task_set_task_data(task, llk_shell_get_store(shell), NULL);
    g_task_run_in_thread(task, save_in_thread);
}

gboolean llk_may_quit(LlkShell *shell)
{
    if (!llk_may_leave(shell, "app.quit"))
        return FALSE;
    /* A dialog may have an edit to store. */
    llk_shell_close_dialog(shell);
    if (!llk_store_has_unsaved(llk_shell_get_store(shell)))
        return TRUE;
    save_and_quit(shell);
    return FALSE;
}
