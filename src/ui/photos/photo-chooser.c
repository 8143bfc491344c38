#include "ui/photos/photo-chooser.h"

#include <glib/gi18n.h>

static void on_response(GtkNativeDialog *dialog, int response, LlkPhotosChosen chosen)
{
    GtkWindow *window = gtk_native_dialog_get_transient_for(dialog);

    if (response != GTK_RESPONSE_ACCEPT || window == NULL)
        return;

    g_autoptr(GListModel) list = gtk_file_chooser_get_files(GTK_FILE_CHOOSER(dialog));
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

    for (guint i = 0; i < g_list_model_get_n_items(list); i++)
        g_ptr_array_add(files, g_list_model_get_item(list, i));
    if (files->len > 0)
        chosen(window, (GFile **)files->pdata, (int)files->len);
}

/* The native chooser goes through the portal, so the Flatpak needs no access to files. */
GtkNativeDialog *llk_photo_chooser_show(GtkWindow *window, gboolean wants_folder,
                                        LlkPhotosChosen chosen)
{
    GtkNativeDialog *dialog = GTK_NATIVE_DIALOG(gtk_file_chooser_native_new(
        wants_folder ? _("Choose a Folder") : _("Choose Photos"), window,
        wants_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_OPEN,
        _("_Open"), _("_Cancel")));

    if (!wants_folder) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

        gtk_file_filter_set_name(filter, _("Photos"));
        gtk_file_filter_add_mime_type(filter, "image/*");
        gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), filter);
        gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(dialog), TRUE);
    }
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), chosen);
    gtk_native_dialog_set_modal(dialog, TRUE);
    gtk_native_dialog_show(dialog);
    return dialog;
}

static gboolean on_drop(GtkEventController *target, const GValue *value, double x, double y,
                        LlkPhotosChosen chosen)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();

    for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next)
        g_ptr_array_add(files, link->data);
    if (files->len > 0)
        chosen(gtk_event_controller_get_widget(target), (GFile **)files->pdata, (int)files->len);
    return files->len > 0;
}

void llk_photo_chooser_accept_drops(GtkWindow *window, LlkPhotosChosen chosen)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    g_signal_connect(target, "drop", G_CALLBACK(on_drop), chosen);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
