#include <glib/gi18n.h>

#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/parts.h"

static gboolean on_close_request(GtkWindow *dialog)
{
    llk_dialog_commit_typing(dialog);
    return GDK_EVENT_PROPAGATE;
}

static const char *say_when_changes_apply(LlkGame *game)
{
    if (llk_game_get_setup(game)->mode != LLK_MODE_CLASSIC)
        return _("Changes apply from the next Classic game.");
    if (llk_game_is_started(game))
        return _("This game has begun, so changes apply from the next new game.");
    if (llk_game_get_setup(game)->round > 1)
        return _("The board is untouched, so changes apply at once. Changing the number of "
                 "pictures starts again from round 1.");
    return _("The board is untouched, so changes apply at once.");
}

void llk_show_preferences(LlkWindow *window)
{
    LlkSession *session = llk_window_get_session(window);
    GSettings *settings = llk_session_get_settings(session);
    /* Each language is named in itself, for the player who cannot read the current one. */
    const char *const languages[] = {_("System"), "English", "简体中文", "繁體中文", NULL};
    GtkWidget *page = adw_preferences_page_new();
    GtkWidget *dialog =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Preferences"), "search-enabled",
                     FALSE, "default-width", 520, "default-height", 640, NULL);

    GtkWidget *group = llk_page_add_group(page, _("Classic"),
                                          say_when_changes_apply(llk_session_get_game(session)));
    llk_group_add_time_limit(group, settings, "time-limit");
    llk_group_add_number(group, _("Number of pictures"), settings, "tile-types");

    group = llk_page_add_group(page, _("General"), _("Changes apply at once."));
    llk_group_add_choice(group, _("Language"), languages, settings, "language");
    llk_group_add_switch(group, _("Sound"), NULL, settings, "sound");
    llk_group_add_switch(group, _("Warn of dead ends"),
                         _("Say when a move makes the board unwinnable"), settings,
                         "warn-unwinnable");
    llk_group_add_switch(group, _("Show the clock when untimed"), NULL, settings,
                         "show-elapsed-time");

    adw_preferences_window_add(ADW_PREFERENCES_WINDOW(dialog), ADW_PREFERENCES_PAGE(page));
    g_signal_connect(dialog, "close-request", G_CALLBACK(on_close_request), NULL);
    llk_window_present_dialog(window, GTK_WINDOW(dialog));
}
