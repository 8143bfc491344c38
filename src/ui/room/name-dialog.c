#include "ui/room/name-dialog.h"

#include <glib/gi18n.h>

#include "ui/art/pictures.h"
#include "ui/kit/messages.h"
#include "ui/kit/shorthand.h"

#define MEMBER_KEY "llk-member"

static void on_accept(AdwMessageDialog *dialog, const char *response, LlkHostRoom *room)
{
    llk_host_room_rename(
        room, g_object_get_data(G_OBJECT(dialog), MEMBER_KEY),
        gtk_editable_get_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog))));
}

GtkWindow *llk_name_dialog_new(LlkHostRoom *room, LlkMember *member)
{
    GtkWindow *dialog = llk_question_dialog_new(
        _("Rename Player"), _("With no name, a player goes by their picture’s."), _("_Rename"),
        FALSE);
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", llk_host_room_get_real_name(room, member),
                     "placeholder-text", llk_picture_name((LlkCell)llk_member_get_picture(member)),
                     "max-length", LLK_MAX_NAME_CHARS, "activates-default", TRUE, NULL);

    llk_widget_set_accessible_label(entry, _("Name"));
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog), entry);
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "accept");
    g_object_set_data_full(G_OBJECT(dialog), MEMBER_KEY, g_object_ref(member), g_object_unref);
    g_signal_connect_object(dialog, "response::accept", G_CALLBACK(on_accept), room, 0);
    g_signal_connect_object(dialog, "map", G_CALLBACK(gtk_widget_grab_focus), entry,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return dialog;
}
