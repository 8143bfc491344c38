#include "ui/backup/backups.h"

#include <glib/gi18n.h>

#include "game/preferences.h"
#include "store/player/backup.h"
#include "store/player/notices.h"
#include "ui/backup/progress.h"
#include "ui/kit/messages.h"
#include "ui/shell/files.h"

#define FILE_KEY "llk-backup"

typedef struct {
    GFile *file;
    char *settings; /* to back up */
    void (*then)(LlkShell *shell);
    LlkRestored restored;
} Transfer;

static void transfer_free(gpointer data)
{
    Transfer *transfer = data;

    g_clear_object(&transfer->file);
    g_free(transfer->settings);
    g_free(transfer->restored.settings);
    g_free(transfer);
}

static gboolean write_backup(LlkStore *store, gpointer data, int *progress,
                             GCancellable *cancellable, GError **error)
{
    const Transfer *transfer = data;

    return llk_store_back_up(store, transfer->settings, transfer->file, progress, cancellable,
                             error);
}

static void on_backed_up(LlkShell *shell, gpointer data, const GError *error)
{
    const Transfer *transfer = data;
    g_autofree char *name = llk_files_get_name(transfer->file);

    if (error != NULL) {
        g_autofree char *heading = g_strdup_printf(_("Cannot Save “%s”"), name);

        llk_shell_show_error(shell, heading, llk_files_explain(error));
    } else if (transfer->then != NULL) {
        transfer->then(shell);
    } else {
        g_autofree char *body =
            g_strdup_printf(_("Everything is saved in “%s”. To get it back, on this computer or "
                              "another, choose Restore in Preferences."),
                            name);

        llk_shell_present_dialog(shell, llk_message_dialog_new(_("Backup Saved"), body));
    }
}

static void back_up(LlkShell *shell, GListModel *files, gpointer wish)
{
    static const LlkLongWork kind = {write_backup, on_backed_up, transfer_free};
    Transfer *transfer = g_memdup2(wish, sizeof *transfer);

    transfer->file = g_list_model_get_item(files, 0);
    transfer->settings = llk_preferences_pack(llk_shell_get_settings(shell));
    llk_run_with_progress(shell, _("Backing Up…"), &kind, transfer);
}

void llk_choose_place_to_back_up(LlkShell *shell, void (*then)(LlkShell *shell))
{
    GtkFileChooser *chooser =
        llk_files_new_chooser(shell, _("Back Up"), GTK_FILE_CHOOSER_ACTION_SAVE);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%F");
    g_autofree char *name = g_strconcat(_("Lianliankan"), " ", date, LLK_BACKUP_ENDING, NULL);

    gtk_file_chooser_set_current_name(chooser, name);
    llk_files_choose(shell, chooser, back_up,
                     g_memdup2(&(Transfer){.then = then}, sizeof(Transfer)), g_free);
}

static gboolean merge_backup(LlkStore *store, gpointer data, int *progress,
                             GCancellable *cancellable, GError **error)
{
    Transfer *transfer = data;

    return llk_store_restore(store, transfer->file, &transfer->restored, progress, cancellable,
                             error);
}

static void add_count(GPtrArray *phrases, int count, char *phrase)
{
    if (count > 0)
        llk_phrases_add(phrases, phrase);
    else
        g_free(phrase);
}

static char *describe_restored(const LlkRestored *restored, int settings)
{
    g_autoptr(GPtrArray) added = llk_notices_new();
    const int games = restored->games;
    const int results = restored->results;
    const int things = restored->things;

    add_count(added, games,
              g_strdup_printf(
                  ngettext("%d game in progress", "%d games in progress", (gulong)games), games));
    add_count(added, results,
              g_strdup_printf(ngettext("%d result", "%d results", (gulong)results), results));
    add_count(added, things,
              g_strdup_printf(ngettext("%d list, photo set or board",
                                       "%d lists, photo sets and boards", (gulong)things),
                              things));
    add_count(added, settings,
              g_strdup_printf(ngettext("%d setting", "%d settings", (gulong)settings), settings));

    g_autofree char *list = llk_phrases_join(added);
    GString *text =
        g_string_new(_("The backup was added to what you had here. Nothing was deleted."));

    if (added->len > 0)
        g_string_append_printf(g_string_append(text, "\n\n"), _("New here: %s."), list);
    return g_string_free(text, FALSE);
}

static void on_restored(LlkShell *shell, gpointer data, const GError *error)
{
    const Transfer *transfer = data;

    if (error != NULL) {
        g_autofree char *name = llk_files_get_name(transfer->file);
        g_autofree char *heading = g_strdup_printf(_("Cannot Restore “%s”"), name);

        llk_shell_show_error(shell, heading, llk_files_explain(error));
        return;
    }
    /* First, or a new setting would deal an untouched board again over a restored game. */
    llk_session_reload(llk_shell_get_session(shell));

    const char *packed = transfer->restored.settings;
    const int settings =
        packed != NULL ? llk_preferences_merge(llk_shell_get_settings(shell), packed) : 0;
    g_autofree char *body = describe_restored(&transfer->restored, settings);

    llk_shell_refresh_faces(shell);
    llk_shell_present_dialog(shell, llk_message_dialog_new(_("Backup Restored"), body));
}

static void restore(LlkShell *shell, GFile *file)
{
    static const LlkLongWork kind = {merge_backup, on_restored, transfer_free};
    Transfer *transfer = g_new0(Transfer, 1);

    transfer->file = g_object_ref(file);
    llk_run_with_progress(shell, _("Restoring…"), &kind, transfer);
}

static void on_backup_chosen(LlkShell *shell, GListModel *files, gpointer unused)
{
    g_autoptr(GFile) file = g_list_model_get_item(files, 0);

    restore(shell, file);
}

void llk_choose_backup_to_restore(LlkShell *shell)
{
    GtkFileChooser *chooser =
        llk_files_new_chooser(shell, _("Restore"), GTK_FILE_CHOOSER_ACTION_OPEN);

    llk_files_add_filter(chooser, _("Backups"), (const char *const[]){"*" LLK_BACKUP_ENDING, NULL});
    llk_files_add_filter(chooser, _("All files"), (const char *const[]){"*", NULL});
    llk_files_choose(shell, chooser, on_backup_chosen, NULL, NULL);
}

static void on_offer_accepted(LlkShell *shell, const char *response, GObject *question)
{
    restore(shell, g_object_get_data(question, FILE_KEY));
}

gboolean llk_offer_to_restore(LlkShell *shell, GFile *file)
{
    g_autofree char *name = llk_files_get_name(file);

    if (!g_str_has_suffix(name, LLK_BACKUP_ENDING))
        return FALSE;

    g_autofree char *heading = g_strdup_printf(_("Restore “%s”?"), name);
    GtkWindow *question = llk_question_dialog_new(
        heading,
        _("Its games, records, lists, photos and boards are added to those that are here. "
          "Nothing is deleted."),
        _("_Restore"), FALSE);

    g_object_set_data_full(G_OBJECT(question), FILE_KEY, g_object_ref(file), g_object_unref);
    llk_connect(question, "response::accept", on_offer_accepted, shell);
    llk_shell_present_dialog(shell, question);
    return TRUE;
}
