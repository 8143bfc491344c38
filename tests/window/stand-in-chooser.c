/* Preloaded into the game, it takes the place of GTK's file chooser, which leaks where no
 * suppression can name it, and in which random input would reach any file. By turns it cancels and
 * chooses "chosen.llk" in the working folder, and it prints which, with its title. */
#define GDK_DISABLE_DEPRECATION_WARNINGS
#include <gtk/gtk.h>

#define STAND_TYPE_IN (stand_in_get_type())
G_DECLARE_FINAL_TYPE(StandIn, stand_in, STAND, IN, GtkNativeDialog)

struct _StandIn {
    GtkNativeDialog parent_instance;
};

G_DEFINE_FINAL_TYPE(StandIn, stand_in, GTK_TYPE_NATIVE_DIALOG)

static gboolean answer(gpointer dialog)
{
    static int answers;

    if (gtk_native_dialog_get_visible(dialog)) {
        const gboolean chooses = answers++ % 2 == 1;

        g_printerr("%s: %s\n", chooses ? "chosen" : "cancelled",
                   gtk_native_dialog_get_title(dialog));
        gtk_native_dialog_hide(dialog);
        g_signal_emit_by_name(dialog, "response",
                              chooses ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
    }
    return G_SOURCE_REMOVE;
}

static void show(GtkNativeDialog *dialog)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, answer, g_object_ref(dialog), g_object_unref);
}

static void hide(GtkNativeDialog *dialog)
{
}

static void stand_in_class_init(StandInClass *klass)
{
    GTK_NATIVE_DIALOG_CLASS(klass)->show = show;
    GTK_NATIVE_DIALOG_CLASS(klass)->hide = hide;
}

static void stand_in_init(StandIn *self)
{
}

/* The interface is private to GTK, so casts to it have to pass this way. */
GType gtk_file_chooser_get_type(void)
{
    return STAND_TYPE_IN;
}

GtkFileChooserNative *gtk_file_chooser_native_new(const char *title, GtkWindow *parent,
                                                  GtkFileChooserAction action,
                                                  const char *accept_label,
                                                  const char *cancel_label)
{
    return g_object_new(STAND_TYPE_IN, "title", title, "transient-for", parent, NULL);
}

GListModel *gtk_file_chooser_get_files(GtkFileChooser *chooser)
{
    GListStore *files = g_list_store_new(G_TYPE_FILE);
    g_autoptr(GFile) file = g_file_new_for_path("chosen.llk");

    g_list_store_append(files, file);
    return G_LIST_MODEL(files);
}

void gtk_file_chooser_add_filter(GtkFileChooser *chooser, GtkFileFilter *filter)
{
}

void gtk_file_chooser_set_current_name(GtkFileChooser *chooser, const char *name)
{
}

void gtk_file_chooser_set_select_multiple(GtkFileChooser *chooser, gboolean select_multiple)
{
}
