#include "ui/own/rename-dialog.h"

#include <glib/gi18n.h>

#include "store/boards/title.h"
#include "ui/kit/connect.h"
#include "ui/kit/sheet.h"
#include "ui/kit/shorthand.h"

char *llk_rename_dialog_dup_title(AdwMessageDialog *dialog)
{
    GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    g_autofree char *line = llk_title_format(text);

    return line != NULL ? llk_title_from_key_line(line) : NULL;
}

static void refuse_blank(AdwMessageDialog *dialog)
{
    g_autofree char *title = llk_rename_dialog_dup_title(dialog);

    adw_message_dialog_set_response_enabled(dialog, "rename", title != NULL);
}

AdwMessageDialog *llk_rename_dialog_new(GtkWindow *parent, const char *title)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, _("Rename"), NULL));
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "max-length", LLK_MAX_TITLE_CHARACTERS,
                                    "activates-default", TRUE, "text", title, NULL);

    llk_sheet_lend_look(GTK_WINDOW(dialog));
    llk_widget_set_accessible_label(entry, _("Title"));
    adw_message_dialog_set_extra_child(dialog, entry);
    adw_message_dialog_add_responses(dialog, "cancel", _("Cancel"), "rename", _("Rename"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "rename", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "rename");
    adw_message_dialog_set_close_response(dialog, "cancel");
    gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), TRUE);
    llk_connect(entry, "changed", refuse_blank, dialog);
    g_signal_connect_data(dialog, "map", G_CALLBACK(gtk_widget_grab_focus), entry, NULL,
                          G_CONNECT_AFTER | G_CONNECT_SWAPPED);
    return dialog;
}
