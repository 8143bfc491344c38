#include "ui/shell/files.h"

#include <glib/gi18n.h>

#define CHOICE_KEY "llk-choice"

typedef struct {
    LlkShell *shell;
    GtkFileChooser *chooser;
    LlkFilesChosen chosen;
    gpointer data;
    GDestroyNotify free_data;
} Choice;

GtkFileChooser *llk_files_new_chooser(LlkShell *shell, const char *title,
                                      GtkFileChooserAction action)
{
    GtkWindow *dialog = llk_shell_get_dialog(shell);

    return GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
        title, dialog != NULL ? dialog : llk_shell_get_window(shell), action,
        action == GTK_FILE_CHOOSER_ACTION_SAVE ? _("_Save") : _("_Open"), _("_Cancel")));
}

void llk_files_add_filter(GtkFileChooser *chooser, const char *name, const char *const *patterns)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, name);
    for (; *patterns != NULL; patterns++)
        gtk_file_filter_add_pattern(filter, *patterns);
    gtk_file_chooser_add_filter(chooser, filter);
}

static void choice_free(gpointer data)
{
    Choice *choice = data;

    if (choice->free_data != NULL)
        choice->free_data(choice->data);
    g_object_unref(choice->chooser);
    g_free(choice);
}

static void on_response(LlkShell *shell, int response)
{
    Choice *choice = g_object_steal_data(G_OBJECT(shell), CHOICE_KEY);
    g_autoptr(GListModel) files =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(choice->chooser) : NULL;

    if (files != NULL && g_list_model_get_n_items(files) > 0 && llk_shell_get_window(shell) != NULL)
        choice->chosen(shell, files, choice->data);
    llk_session_release(llk_shell_get_session(shell));
    choice_free(choice);
}

void llk_files_choose(LlkShell *shell, GtkFileChooser *chooser, LlkFilesChosen chosen,
                      gpointer data, GDestroyNotify free_data)
{
    Choice *choice = g_new(Choice, 1);

    *choice = (Choice){shell, chooser, chosen, data, free_data};
    if (g_object_get_data(G_OBJECT(shell), CHOICE_KEY) != NULL) {
        choice_free(choice);
        return;
    }
    g_object_set_data_full(G_OBJECT(shell), CHOICE_KEY, choice, choice_free);
    llk_connect(chooser, "response", on_response, shell);
    llk_session_hold(llk_shell_get_session(shell));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

char *llk_files_get_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);

    return g_filename_display_name(name != NULL ? name : "");
}

/* GLib's own message holds the whole path, and its translations may not be installed. */
const char *llk_files_explain(const GError *error)
{
    switch (error->domain == G_IO_ERROR ? error->code : G_IO_ERROR_FAILED) {
    case G_IO_ERROR_NOT_FOUND:
        return g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS)
                   ? _("The game cannot see this file until you choose it with Open Board "
                       "(Ctrl+O).")
                   : _("The file or its folder does not exist.");
    case G_IO_ERROR_IS_DIRECTORY:
        return _("That is a folder, not a file.");
    case G_IO_ERROR_PERMISSION_DENIED:
        return _("You do not have permission to use this file.");
    case G_IO_ERROR_NO_SPACE:
        return _("The disk is full.");
    default:
        return error->message;
    }
}
