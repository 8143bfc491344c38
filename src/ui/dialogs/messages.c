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

static void on_new_game_answered(LlkWindow *window, const char *response)
{
    if (g_str_equal(response, "start"))
        llk_session_new_game(llk_window_get_session(window));
}

void llk_ask_for_new_game(LlkWindow *window)
{
    LlkSession *session = llk_window_get_session(window);
    LlkGame *game = llk_session_get_game(session);
    const int round = llk_game_get_setup(game)->round;

    if (round <= 1 ||
        (llk_game_is_finished(game) && llk_session_get_result(session)->completes_mode)) {
        llk_session_new_game(session);
        return;
    }

    g_autofree char *body =
        g_strdup_printf(_("You have reached round %d. A new game gives that up."), round);
    AdwMessageDialog *question =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(NULL, _("Start Again from Round 1?"), body));

    adw_message_dialog_add_responses(question, "cancel", _("_Cancel"), "start", _("_Start Again"),
                                     NULL);
    adw_message_dialog_set_response_appearance(question, "start", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(question, "cancel");
    g_signal_connect_swapped(question, "response", G_CALLBACK(on_new_game_answered), window);
    llk_window_present_dialog(window, GTK_WINDOW(question));
}
