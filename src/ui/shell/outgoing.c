#include "ui/shell/outgoing.h"

#include <glib/gi18n.h>

#include "store/boards/board-file.h"
#include "ui/shell/files.h"

#define MAX_FILE_NAME_CHARACTERS 60

char *llk_outgoing_name_file(const char *title, const char *extension)
{
    g_autofree char *stem =
        g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), MAX_FILE_NAME_CHARACTERS));

    return g_strconcat(g_strdelimit(stem, "/\\:*?\"<>|.", '_'), extension, NULL);
}

static void on_saved(GObject *file, GAsyncResult *result, gpointer data)
{
    g_autoptr(LlkShell) shell = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *name = llk_files_get_name(G_FILE(file));
    const gboolean saved = g_file_replace_contents_finish(G_FILE(file), result, NULL, &error);
    g_autofree char *text = saved ? g_strdup_printf(_("Saved as “%s”."), name)
                                  : g_strdup_printf(_("Cannot Save “%s”"), name);

    if (saved)
        llk_shell_show_note(shell, text);
    else
        llk_shell_show_error(shell, text, llk_files_explain(error));
}

static void save(LlkShell *shell, GListModel *files, gpointer bytes)
{
    g_autoptr(GFile) file = g_list_model_get_item(files, 0);

    g_file_replace_contents_bytes_async(file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                        on_saved, g_object_ref(shell));
}

void llk_outgoing_save(LlkShell *shell, const char *title, const char *file_name, const char *text)
{
    GtkFileChooser *chooser = llk_files_new_chooser(shell, title, GTK_FILE_CHOOSER_ACTION_SAVE);

    gtk_file_chooser_set_current_name(chooser, file_name);
    llk_files_choose(shell, chooser, save, g_bytes_new(text, strlen(text)),
                     (GDestroyNotify)g_bytes_unref);
}

void llk_outgoing_copy(LlkShell *shell, const char *text, const char *note)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(llk_shell_get_window(shell))), text);
    llk_shell_show_note(shell, note);
}

static char *format_deal(LlkGame *game)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    const LlkPosition *deal = llk_game_get_deal(game);
    g_autofree char *board = llk_board_file_format(deal, setup->title, setup->time_limit, NULL);
    g_autofree char *word_lines = llk_board_file_format_words(deal, setup->words);

    return g_strconcat(board, word_lines, NULL);
}

void llk_outgoing_save_deal(LlkShell *shell, LlkGame *game)
{
    g_autofree char *text = format_deal(game);

    llk_outgoing_save(shell, _("Save Board"), _("board.llk"), text);
}

void llk_outgoing_copy_deal(LlkShell *shell, LlkGame *game)
{
    g_autofree char *text = format_deal(game);

    llk_outgoing_copy(shell, text, _("Copied. A friend can paste it to play the same board."));
}
