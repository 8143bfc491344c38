#include "ui/exchange/board-exchange.h"

#include <glib/gi18n.h>

#include "ui/dialogs/dialogs.h"

#define READING_KEY "llk-reading"
#define CHOOSER_KEY "llk-chooser"

/* Cancelled when the window goes or a newer board is asked for, so while it is not, `window` is
 * good. */
typedef struct {
    LlkWindow *window;
    GCancellable *cancellable;
    char *name; /* NULL for the clipboard */
    char *bytes;
} Reading;

static void reading_free(Reading *reading)
{
    g_object_unref(reading->cancellable);
    g_free(reading->name);
    g_free(reading->bytes);
    g_free(reading);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reading, reading_free)

static void cancel_and_unref(gpointer cancellable)
{
    g_cancellable_cancel(cancellable);
    g_object_unref(cancellable);
}

static Reading *reading_new(LlkWindow *window, char *name)
{
    Reading *reading = g_new(Reading, 1);

    *reading = (Reading){window, g_cancellable_new(), name, NULL};
    g_object_set_data_full(G_OBJECT(window), READING_KEY, g_object_ref(reading->cancellable),
                           cancel_and_unref);
    return reading;
}

static void refuse(const Reading *reading, const char *cause)
{
    if (g_cancellable_is_cancelled(reading->cancellable))
        return;

    g_autofree char *heading = reading->name != NULL
                                   ? g_strdup_printf(_("Cannot Open “%s”"), reading->name)
                                   : g_strdup(_("Cannot Paste a Board"));
    llk_show_error(reading->window, heading, cause);
}

static void show_warnings(LlkWindow *window, const GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        llk_window_show_warning(window, warnings->pdata[i]);
}

static void on_read(GObject *stream, GAsyncResult *result, gpointer data)
{
    g_autoptr(Reading) reading = data;
    g_autoptr(LlkBoardFile) file = NULL;
    g_autoptr(GError) error = NULL;
    gsize length = 0;

    if (g_input_stream_read_all_finish(G_INPUT_STREAM(stream), result, &length, &error))
        file = llk_board_file_parse(reading->bytes, length, &error);
    if (g_cancellable_is_cancelled(reading->cancellable))
        return;
    if (file != NULL &&
        llk_session_play_file(llk_window_get_session(reading->window), file, reading->name, &error))
        show_warnings(reading->window, file->warnings);
    else
        refuse(reading, error->message);
}

/* One byte past the limit is enough for the parser to refuse. */
static void read_stream(Reading *reading, GInputStream *stream)
{
    reading->bytes = g_malloc(LLK_BOARD_FILE_MAX_BYTES + 1);
    g_input_stream_read_all_async(stream, reading->bytes, LLK_BOARD_FILE_MAX_BYTES + 1,
                                  G_PRIORITY_DEFAULT, reading->cancellable, on_read, reading);
}

/* GLib's own message holds the whole path, and its translations may not be installed. */
static const char *explain(const GError *error)
{
    switch (error->domain == G_IO_ERROR ? error->code : G_IO_ERROR_FAILED) {
    case G_IO_ERROR_NOT_FOUND:
        return _("The file or its folder does not exist.");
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

static void on_opened(GObject *file, GAsyncResult *result, gpointer data)
{
    g_autoptr(Reading) reading = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read_finish(G_FILE(file), result, &error);

    if (stream != NULL)
        read_stream(g_steal_pointer(&reading), G_INPUT_STREAM(stream));
    else
        refuse(reading, explain(error));
}

static char *display_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);

    return g_filename_display_name(name != NULL ? name : "");
}

void llk_exchange_open(LlkWindow *window, GFile *file)
{
    Reading *reading = reading_new(window, display_name(file));

    g_file_read_async(file, G_PRIORITY_DEFAULT, reading->cancellable, on_opened, reading);
}

static void on_clipboard(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(Reading) reading = data;
    g_autoptr(GInputStream) stream =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);

    if (stream != NULL)
        read_stream(g_steal_pointer(&reading), stream);
    else
        refuse(reading, _("The clipboard holds no text."));
}

void llk_exchange_paste(LlkWindow *window)
{
    static const char *types[] = {"text/plain;charset=utf-8", "text/plain", NULL};
    Reading *reading = reading_new(window, NULL);

    gdk_clipboard_read_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), types,
                             G_PRIORITY_DEFAULT, reading->cancellable, on_clipboard, reading);
}

static gboolean on_drop(LlkWindow *window, const GValue *value)
{
    const GSList *files = g_value_get_boxed(value);

    if (files != NULL)
        llk_exchange_open(window, files->data);
    return files != NULL;
}

void llk_exchange_accept_drops(LlkWindow *window)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}

static char *format_deal(LlkWindow *window)
{
    LlkGame *game = llk_session_get_game(llk_window_get_session(window));
    const LlkSetup *setup = llk_game_get_setup(game);

    return llk_board_file_format(llk_game_get_deal(game), setup->title, setup->time_limit, NULL);
}

void llk_exchange_copy(LlkWindow *window)
{
    g_autofree char *text = format_deal(window);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    llk_window_show_note(window, _("Copied. A friend can paste it to play the same deal."));
}

static void on_saved(GObject *file, GAsyncResult *result, gpointer data)
{
    g_autoptr(LlkWindow) window = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *name = display_name(G_FILE(file));
    const gboolean saved = g_file_replace_contents_finish(G_FILE(file), result, NULL, &error);
    g_autofree char *text = saved ? g_strdup_printf(_("Saved as “%s”."), name)
                                  : g_strdup_printf(_("Cannot Save “%s”"), name);

    if (!gtk_widget_get_mapped(GTK_WIDGET(window)))
        return;
    if (saved)
        llk_window_show_note(window, text);
    else
        llk_show_error(window, text, explain(error));
}

static void save(LlkWindow *window, GFile *file)
{
    char *text = format_deal(window);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));

    g_file_replace_contents_bytes_async(file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                        on_saved, g_object_ref(window));
}

static void on_chosen(LlkWindow *window, int response, GtkFileChooser *chooser)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;

    if (file != NULL && gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
        save(window, file);
    else if (file != NULL)
        llk_exchange_open(window, file);
    llk_session_release(llk_window_get_session(window));
    g_object_set_data(G_OBJECT(window), CHOOSER_KEY, NULL);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *const *patterns)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, name);
    for (; *patterns != NULL; patterns++)
        gtk_file_filter_add_pattern(filter, *patterns);
    gtk_file_chooser_add_filter(chooser, filter);
}

/* The native chooser goes through the portal, so the Flatpak needs no access to files. */
static void choose(LlkWindow *window, const char *title, GtkFileChooserAction action)
{
    if (g_object_get_data(G_OBJECT(window), CHOOSER_KEY) != NULL)
        return;

    const gboolean saving = action == GTK_FILE_CHOOSER_ACTION_SAVE;
    GtkFileChooserNative *native = gtk_file_chooser_native_new(
        title, GTK_WINDOW(window), action, saving ? _("_Save") : _("_Open"), _("_Cancel"));
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);

    if (saving) {
        gtk_file_chooser_set_current_name(chooser, _("board.llk"));
    } else {
        add_filter(
            chooser, _("Boards and spreadsheets"),
            (const char *const[]){"*.llk", "*.LLK", "*.csv", "*.CSV", "*.tsv", "*.txt", NULL});
        add_filter(chooser, _("All files"), (const char *const[]){"*", NULL});
    }
    g_object_set_data_full(G_OBJECT(window), CHOOSER_KEY, native, g_object_unref);
    g_signal_connect_swapped(native, "response", G_CALLBACK(on_chosen), window);
    llk_session_hold(llk_window_get_session(window));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

void llk_exchange_choose_and_open(LlkWindow *window)
{
    choose(window, _("Open Board"), GTK_FILE_CHOOSER_ACTION_OPEN);
}

void llk_exchange_save_as(LlkWindow *window)
{
    choose(window, _("Save Board"), GTK_FILE_CHOOSER_ACTION_SAVE);
}
