#include "ui/app/incoming.h"

#include <glib/gi18n.h>

#include "ui/app/openers.h"
#include "ui/backup/backups.h"
#include "ui/ghost/challenge-opener.h"
#include "ui/photos/photos.h"
#include "ui/shell/files.h"
#include "ui/shell/leaving.h"
#include "ui/words/word-opener.h"

#define READING_KEY "llk-reading"
#define CHUNK_BYTES ((gsize)64 * 1024)
/* More than any opener takes, so that each can name its own limit. */
#define MAX_BYTES ((gsize)8 * 1024 * 1024)

typedef struct {
    LlkShell *shell;
    GCancellable *cancellable;
    GPtrArray *files; /* NULL for the clipboard */
    char *name;       /* of the first file */
    gboolean wants_challenge;
    guint n_examined;
    GInputStream *stream;
    GByteArray *bytes;
    const LlkOpener *opener;
    gpointer parsed;
} Reading;

static void reading_free(Reading *reading)
{
    if (reading->parsed != NULL)
        reading->opener->free(reading->parsed);
    g_object_unref(reading->shell);
    g_object_unref(reading->cancellable);
    g_clear_pointer(&reading->files, g_ptr_array_unref);
    g_clear_object(&reading->stream);
    g_clear_pointer(&reading->bytes, g_byte_array_unref);
    g_free(reading->name);
    g_free(reading);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reading, reading_free)

static void cancel_and_unref(gpointer cancellable)
{
    g_cancellable_cancel(cancellable);
    g_object_unref(cancellable);
}

static Reading *reading_new(LlkShell *shell)
{
    Reading *reading = g_new0(Reading, 1);

    reading->shell = g_object_ref(shell);
    reading->cancellable = g_cancellable_new();
    reading->bytes = g_byte_array_new();
    g_object_set_data_full(G_OBJECT(shell), READING_KEY, g_object_ref(reading->cancellable),
                           cancel_and_unref);
    return reading;
}

static gboolean is_wanted(const Reading *reading)
{
    return !g_cancellable_is_cancelled(reading->cancellable) &&
           llk_shell_get_window(reading->shell) != NULL;
}

void llk_incoming_refuse(LlkShell *shell, const char *name, const char *cause)
{
    g_autofree char *heading = name != NULL ? g_strdup_printf(_("Cannot Open “%s”"), name)
                                            : g_strdup(_("Cannot Paste a Board"));

    llk_shell_show_error(shell, heading, cause);
}

static void refuse(const Reading *reading, const char *cause)
{
    if (!is_wanted(reading))
        return;
    if (reading->wants_challenge)
        llk_shell_show_error(reading->shell, _("No Challenge to Paste"),
                             _("Copy the whole message that your friend sent, then try again. To "
                               "send one yourself, win a game and choose Challenge a Friend."));
    else if (reading->name == NULL && reading->opener == &llk_word_opener)
        llk_shell_show_error(reading->shell, _("Cannot Paste a Word List"), cause);
    else
        llk_incoming_refuse(reading->shell, reading->name, cause);
}

static void parse_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Reading *reading = data;
    g_autoptr(GBytes) text = g_byte_array_free_to_bytes(g_steal_pointer(&reading->bytes));
    g_autoptr(GError) last_error = NULL;

    for (int i = 0; llk_openers[i] != NULL && reading->parsed == NULL; i++) {
        GError *error = NULL;

        reading->parsed = llk_openers[i]->parse(text, &error);
        if (reading->parsed != NULL || error != NULL)
            reading->opener = llk_openers[i];
        if (error != NULL) {
            g_clear_error(&last_error);
            last_error = error;
        }
    }
    if (reading->parsed != NULL)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, g_steal_pointer(&last_error));
}

static void on_parsed(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Reading) reading = data;
    g_autoptr(GError) error = NULL;

    if (!is_wanted(reading))
        return;
    if (reading->wants_challenge &&
        (reading->parsed == NULL || reading->opener != &llk_challenge_opener)) {
        refuse(reading, NULL);
    } else if (!g_task_propagate_boolean(G_TASK(result), &error) ||
               !reading->opener->open(reading->shell, reading->parsed, reading->name, &error)) {
        refuse(reading, error->message);
    } else if (reading->files != NULL && reading->files->len > 1) {
        g_autofree char *text =
            g_strdup_printf(_("Only the first of the %u files was opened: “%s”."),
                            reading->files->len, reading->name);

        llk_shell_show_problem(reading->shell, text, FALSE);
    }
}

static void parse(Reading *reading)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_parsed, reading);

    g_task_set_task_data(task, reading, NULL);
    g_task_run_in_thread(task, parse_in_thread);
}

static gboolean drain(gpointer stream);

static void on_drained(GObject *stream, GAsyncResult *result, gpointer data)
{
    g_autoptr(GBytes) chunk =
        g_input_stream_read_bytes_finish(G_INPUT_STREAM(stream), result, NULL);

    if (chunk != NULL && g_bytes_get_size(chunk) > 0)
        g_idle_add_full(G_PRIORITY_DEFAULT, drain, g_object_ref(stream), g_object_unref);
}

/* X11 sends the rest of a paste whether or not it is read, and it would pile up. */
static gboolean drain(gpointer stream)
{
    g_input_stream_read_bytes_async(stream, 16 * CHUNK_BYTES, G_PRIORITY_DEFAULT, NULL, on_drained,
                                    NULL);
    return G_SOURCE_REMOVE;
}

static void read_on(Reading *reading, GInputStream *stream);

static void on_read(GObject *stream, GAsyncResult *result, gpointer data)
{
    g_autoptr(Reading) reading = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) chunk =
        g_input_stream_read_bytes_finish(G_INPUT_STREAM(stream), result, &error);

    if (chunk == NULL) {
        refuse(reading, llk_files_explain(error));
        return;
    }
    g_byte_array_append(reading->bytes, g_bytes_get_data(chunk, NULL),
                        (guint)g_bytes_get_size(chunk));
    if (reading->bytes->len > MAX_BYTES && reading->files == NULL)
        g_idle_add_full(G_PRIORITY_DEFAULT, drain, g_object_ref(stream), g_object_unref);
    if (g_bytes_get_size(chunk) > 0 && reading->bytes->len <= MAX_BYTES)
        read_on(g_steal_pointer(&reading), G_INPUT_STREAM(stream));
    else
        parse(g_steal_pointer(&reading));
}

static gboolean read_chunk(gpointer data)
{
    Reading *reading = data;

    g_input_stream_read_bytes_async(reading->stream, CHUNK_BYTES, G_PRIORITY_DEFAULT,
                                    reading->cancellable, on_read, reading);
    return G_SOURCE_REMOVE;
}

/* From the main loop: GDK's X11 clipboard loses a read that is started from the callback of the one
 * before, as g_input_stream_read_all_async() does. */
static void read_on(Reading *reading, GInputStream *stream)
{
    g_set_object(&reading->stream, stream);
    g_idle_add_full(G_PRIORITY_DEFAULT, read_chunk, reading, NULL);
}

static void on_opened(GObject *file, GAsyncResult *result, gpointer data)
{
    g_autoptr(Reading) reading = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read_finish(G_FILE(file), result, &error);

    if (stream != NULL)
        read_on(g_steal_pointer(&reading), G_INPUT_STREAM(stream));
    else
        refuse(reading, llk_files_explain(error));
}

static void examine_next(Reading *reading);

/* One photo or folder among the files makes them all a matter for the photo importer. */
static void on_examined(GObject *file, GAsyncResult *result, gpointer data)
{
    g_autoptr(Reading) reading = data;
    g_autoptr(GFileInfo) info = g_file_query_info_finish(G_FILE(file), result, NULL);
    GFile **files = (GFile **)reading->files->pdata;

    if (!is_wanted(reading))
        return;
    if (info != NULL && llk_photos_can_import(info)) {
        llk_photos_import(reading->shell, files, (int)reading->files->len);
    } else if (++reading->n_examined < reading->files->len) {
        examine_next(g_steal_pointer(&reading));
    } else {
        GCancellable *cancellable = reading->cancellable;

        g_file_read_async(files[0], G_PRIORITY_DEFAULT, cancellable, on_opened,
                          g_steal_pointer(&reading));
    }
}

static void examine_next(Reading *reading)
{
    g_file_query_info_async(reading->files->pdata[reading->n_examined],
                            "standard::type,standard::name,standard::content-type",
                            G_FILE_QUERY_INFO_NONE, G_PRIORITY_DEFAULT, reading->cancellable,
                            on_examined, reading);
}

void llk_incoming_open(LlkShell *shell, GFile **files, int count)
{
    if (llk_offer_to_restore(shell, files[0]) || !llk_may_leave(shell, NULL))
        return;

    Reading *reading = reading_new(shell);

    reading->name = llk_files_get_name(files[0]);
    reading->files = g_ptr_array_new_with_free_func(g_object_unref);
    for (int i = 0; i < count; i++)
        g_ptr_array_add(reading->files, g_object_ref(files[i]));
    examine_next(reading);
}

static void on_clipboard(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(Reading) reading = data;
    g_autoptr(GInputStream) stream =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);

    if (stream != NULL)
        read_on(g_steal_pointer(&reading), stream);
    else
        refuse(reading, _("The clipboard holds no text."));
}

static void paste(LlkShell *shell, gboolean wants_challenge)
{
    static const char *types[] = {"text/plain;charset=utf-8", "text/plain", NULL};
    Reading *reading = reading_new(shell);

    reading->wants_challenge = wants_challenge;
    gdk_clipboard_read_async(gtk_widget_get_clipboard(GTK_WIDGET(llk_shell_get_window(shell))),
                             types, G_PRIORITY_DEFAULT, reading->cancellable, on_clipboard,
                             reading);
}

void llk_incoming_paste(LlkShell *shell)
{
    paste(shell, FALSE);
}

void llk_incoming_paste_challenge(LlkShell *shell)
{
    paste(shell, TRUE);
}

static gboolean on_drop(LlkShell *shell, const GValue *value)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();

    for (const GSList *item = g_value_get_boxed(value); item != NULL; item = item->next)
        g_ptr_array_add(files, item->data);
    if (files->len > 0)
        llk_incoming_open(shell, (GFile **)files->pdata, (int)files->len);
    return files->len > 0;
}

void llk_incoming_accept_drops(LlkShell *shell)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    llk_connect(target, "drop", on_drop, shell);
    gtk_widget_add_controller(GTK_WIDGET(llk_shell_get_window(shell)),
                              GTK_EVENT_CONTROLLER(target));
}

static void on_chosen(LlkShell *shell, GListModel *files, gpointer data)
{
    g_autoptr(GFile) file = g_list_model_get_item(files, 0);

    llk_incoming_open(shell, &file, 1);
}

void llk_incoming_choose(LlkShell *shell)
{
    GtkFileChooser *chooser =
        llk_files_new_chooser(shell, _("Open Board"), GTK_FILE_CHOOSER_ACTION_OPEN);

    llk_files_add_filter(chooser, _("Boards and word lists"),
                         (const char *const[]){"*.llk", "*.LLK", "*.csv", "*.CSV", "*.tsv", "*.txt",
                                               "*.TXT", "*.json", "*.jsonl", "*.xlsx", "*.XLSX",
                                               NULL});
    llk_files_add_filter(chooser, _("All files"), (const char *const[]){"*", NULL});
    llk_files_choose(shell, chooser, on_chosen, NULL, NULL);
}
