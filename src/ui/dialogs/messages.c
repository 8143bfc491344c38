#include <glib/gi18n.h>

#include "config.h"
#include "ui/dialogs/dialogs.h"

void llk_show_about(LlkWindow *window)
{
    llk_window_present_dialog(
        window,
        g_object_new(ADW_TYPE_ABOUT_WINDOW, "application-name", _("Lianliankan"),
                     "application-icon", LLK_APP_ID, "version", LLK_VERSION, "developer-name",
                     _("The Lianliankan developers"), "comments",
                     _("Connect equal pictures and clear the board. Every deal can be won."),
                     "license-type", GTK_LICENSE_MIT_X11, NULL));
}

void llk_show_error(LlkWindow *window, const char *heading, const char *cause)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(NULL, heading, cause));

    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    llk_window_present_dialog(window, GTK_WINDOW(dialog));
}
