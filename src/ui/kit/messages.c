#include "ui/kit/messages.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/kit/sheet.h"

GtkWindow *llk_about_dialog_new(void)
{
    return llk_sheet_lend_look(g_object_new(
        ADW_TYPE_ABOUT_WINDOW, "application-name", _("Lianliankan"), "application-icon", LLK_APP_ID,
        "version", LLK_VERSION, "developer-name", _("The Lianliankan developers"), "comments",
        _("Connect matching pictures and clear the board. Every deal can be won."), "license-type",
        GTK_LICENSE_MIT_X11, NULL));
}

/* Older libadwaita focuses the first button, which an Enter that is still held would press. */
static void focus_default(GtkWindow *dialog)
{
    gtk_widget_grab_focus(gtk_window_get_default_widget(dialog));
}

/* Enter and Escape both give the harmless response. */
static AdwMessageDialog *message_new(const char *heading, const char *body,
                                     const char *harmless_response, const char *label)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(NULL, heading, body));

    adw_message_dialog_add_response(dialog, harmless_response, label);
    adw_message_dialog_set_default_response(dialog, harmless_response);
    adw_message_dialog_set_close_response(dialog, harmless_response);
    g_signal_connect_after(dialog, "map", G_CALLBACK(focus_default), NULL);
    llk_sheet_lend_look(GTK_WINDOW(dialog));
    return dialog;
}

GtkWindow *llk_message_dialog_new(const char *heading, const char *cause)
{
    return GTK_WINDOW(message_new(heading, cause, "close", _("_Close")));
}

GtkWindow *llk_question_dialog_new(const char *heading, const char *body, const char *accept_label,
                                   gboolean destructive)
{
    AdwMessageDialog *dialog = message_new(heading, body, "cancel", _("_Cancel"));

    adw_message_dialog_add_response(dialog, "accept", accept_label);
    adw_message_dialog_set_response_appearance(
        dialog, "accept", destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
    return GTK_WINDOW(dialog);
}

void llk_message_present_over(GtkWindow *message, GtkWindow *dialog)
{
    gtk_window_set_transient_for(message, dialog);
    gtk_window_set_destroy_with_parent(message, TRUE);
    gtk_window_present(message);
}
