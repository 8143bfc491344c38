#include "ui/app/window-actions.h"

#include <glib/gi18n.h>

#include "game/modes/classic.h"
#include "game/modes/free-play.h"
#include "game/modes/words.h"
#include "game/words/word-lists.h"
#include "ui/app/content.h"
#include "ui/app/incoming.h"
#include "ui/app/own-kinds.h"
#include "ui/backup/backups.h"
#include "ui/calendar/calendar.h"
#include "ui/dialogs/free-play-dialog.h"
#include "ui/dialogs/how-to-play-dialog.h"
#include "ui/dialogs/preferences-dialog.h"
#include "ui/dialogs/shortcuts-dialog.h"
#include "ui/editor/boards-kind.h"
#include "ui/free-play/presets.h"
#include "ui/ghost/ghost-actions.h"
#include "ui/kit/catalogue.h"
#include "ui/map/level-map.h"
#include "ui/own/own-dialog.h"
#include "ui/own/racing.h"
#include "ui/own/removed-dialog.h"
#include "ui/race/race-choices.h"
#include "ui/race/race-page.h"
#include "ui/records/records.h"
#include "ui/replay/replay-actions.h"
#include "ui/report/own-reports.h"
#include "ui/room/room-actions.h"
#include "ui/room/visit.h"
#include "ui/shell/leaving.h"
#include "ui/side/side-page.h"
#include "ui/web/browser-view.h"
#include "ui/web/site.h"
#include "ui/words/word-games.h"
#include "ui/words/words-dialog.h"

static const LlkModeContext *get_context(LlkShell *shell)
{
    return llk_session_get_context(llk_shell_get_session(shell));
}

void llk_show_preferences(LlkShell *shell)
{
    LlkSession *session = llk_shell_get_session(shell);
    LlkGame *game =
        llk_session_get_mode(session)->has_own_page ? NULL : llk_session_get_game(session);
    GtkWindow *dialog = llk_preferences_dialog_new(llk_shell_get_settings(shell),
                                                   llk_classic_say_when_changes_apply(game));

    llk_preferences_dialog_offer_photos(LLK_PREFERENCES_DIALOG(dialog), llk_shell_get_store(shell));
    gtk_widget_insert_action_group(GTK_WIDGET(dialog), "win",
                                   G_ACTION_GROUP(llk_shell_get_window(shell)));
    llk_shell_present_dialog(shell, dialog);
}

static void on_free_play_chosen(LlkShell *shell)
{
    llk_session_play(llk_shell_get_session(shell),
                     llk_free_play_mode.deal_first(get_context(shell)));
}

static void show_free_play(LlkShell *shell)
{
    GtkWindow *dialog = llk_free_play_dialog_new();

    llk_connect(dialog, "chosen", on_free_play_chosen, shell);
    llk_shell_present_dialog(shell, dialog);
}

static void show_how_to_play(LlkShell *shell)
{
    GtkWidget *content =
        adw_application_window_get_content(ADW_APPLICATION_WINDOW(llk_shell_get_window(shell)));

    llk_shell_present_dialog(
        shell, llk_how_to_play_dialog_new(llk_content_shows_words(LLK_CONTENT(content))));
}

static void show_shortcuts(LlkShell *shell)
{
    llk_shell_present_dialog(shell, llk_shortcuts_dialog_new());
}

static void show_class_reports(LlkShell *shell)
{
    static const LlkOwnKind *const reports[] = {&llk_own_reports, NULL};

    llk_show_your_own(shell, reports);
}

static void show_your_own(LlkShell *shell)
{
    llk_show_your_own(shell, llk_own_kinds);
}

static void show_recently_removed(LlkShell *shell)
{
    llk_show_recently_removed(shell, llk_own_kinds);
}

/* A word round's board is made by its list. */
static void edit_board(LlkShell *shell)
{
    LlkSession *session = llk_shell_get_session(shell);
    const char *list = llk_session_get_mode(session) == &llk_words_mode
                           ? llk_game_get_setup(llk_session_get_game(session))->name
                           : NULL;
    g_autofree char *title =
        list != NULL ? llk_word_lists_dup_title(llk_shell_get_store(shell), list) : NULL;

    if (title != NULL)
        llk_shell_present_dialog(shell, llk_words_dialog_new(shell, list, LLK_WORDS_PAGE_PREVIEW));
    else
        llk_edit_board_in_play(shell);
}

static void take_back(LlkShell *shell)
{
    llk_session_take_back(llk_shell_get_session(shell));
}

static void back_up(LlkShell *shell)
{
    llk_choose_place_to_back_up(shell, NULL);
}

static const struct {
    const char *name;
    void (*activate)(LlkShell *shell);
    gboolean leaves_page;
} plain_actions[] = {
    {"take-back", take_back, TRUE},
    {"open", llk_incoming_choose, TRUE},
    {"paste", llk_incoming_paste, TRUE},
    {"paste-challenge", llk_incoming_paste_challenge, TRUE},
    {"your-own", show_your_own, FALSE},
    {"class-reports", show_class_reports, FALSE},
    {"recently-removed", show_recently_removed, FALSE},
    {"back-up", back_up, FALSE},
    {"restore", llk_choose_backup_to_restore, FALSE},
    {"edit-board", edit_board, FALSE},
    {"free-play", show_free_play, TRUE},
    {"race-computer", llk_race_page_start, TRUE},
    {"race-side-by-side", llk_side_page_start, TRUE},
    {"how-to-play", show_how_to_play, FALSE},
    {"shortcuts", show_shortcuts, FALSE},
};

static void on_plain_action(GSimpleAction *action, GVariant *parameter, gpointer shell)
{
    g_autofree char *detailed = g_strconcat("win.", g_action_get_name(G_ACTION(action)), NULL);
    gsize i = 0;

    while (!g_str_equal(plain_actions[i].name, g_action_get_name(G_ACTION(action))))
        i++;
    if (!plain_actions[i].leaves_page || llk_may_leave(shell, detailed))
        plain_actions[i].activate(shell);
}

static const struct {
    const char *action;
    GType (*get_type)(void);
} places[] = {
    {"level-map", llk_level_map_get_type},   {"free-play-boards", llk_presets_get_type},
    {"calendar", llk_calendar_get_type},     {"race-choices", llk_race_choices_get_type},
    {"word-games", llk_word_games_get_type}, {"records", llk_records_get_type},
};

static void on_place(GSimpleAction *action, GVariant *parameter, gpointer shell)
{
    g_autofree char *detailed = g_strconcat("win.", g_action_get_name(G_ACTION(action)), NULL);
    gsize i = 0;

    while (!g_str_equal(places[i].action, g_action_get_name(G_ACTION(action))))
        i++;
    if (llk_may_leave(shell, detailed))
        llk_place_show(shell, places[i].get_type());
}

/* Whether the current mode, which is a race of some kind, has a room or a race under way. */
static gboolean is_racing(LlkShell *shell)
{
    LlkRace *race = llk_local_race_get_race(llk_race_page_get_races(shell));

    if (llk_visit_get_room(llk_visit_get(shell)) != NULL)
        return TRUE;
    return race != NULL && !llk_race_has_result(race) &&
           (!llk_race_is_paused(race) || llk_race_get_time_ms(race) >= 0);
}

/* A place holds the game, and leaving it by a tab must not set the clock going. */
static void pause_held_game(LlkShell *shell)
{
    LlkGame *game = llk_session_get_game(llk_shell_get_session(shell));

    if (llk_shell_get_place(shell) != NULL && llk_game_is_started(game))
        llk_game_set_paused(game, TRUE);
}

static void on_mode(GSimpleAction *action, GVariant *name, gpointer shell)
{
    LlkSession *session = llk_shell_get_session(shell);
    const LlkMode *current = llk_session_get_mode(session);
    const LlkMode *mode = llk_modes_find(g_variant_get_string(name, NULL));
    g_autofree char *detailed = g_action_print_detailed_name("win.mode", name);

    if (mode == NULL || mode->tab != NULL)
        return;
    if (mode->has_own_page && mode == llk_mode_get_tab(current) && is_racing(shell)) {
        llk_session_switch_mode(session, current);
        return;
    }
    if (!llk_may_leave(shell, detailed))
        return;

    const char *chooser = llk_session_find_chooser(session, mode);

    if (chooser != NULL) {
        llk_catalogue_activate(GTK_WIDGET(llk_shell_get_window(shell)), chooser);
    } else {
        pause_held_game(shell);
        llk_session_switch_mode(session, mode);
    }
}

static void show_mode(LlkShell *shell)
{
    const LlkPlaceName *place = llk_shell_get_place(shell);
    const LlkMode *mode = place != NULL && place->mode != NULL
                              ? place->mode
                              : llk_session_get_mode(llk_shell_get_session(shell));
    GtkWindow *window = llk_shell_get_window(shell);

    if (window != NULL)
        g_simple_action_set_state(
            G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), "mode")),
            g_variant_new_string(llk_mode_get_tab(mode)->name));
}

static void on_fullscreen(GSimpleAction *action, GVariant *state, gpointer shell)
{
    if (g_variant_get_boolean(state))
        gtk_window_fullscreen(llk_shell_get_window(shell));
    else
        gtk_window_unfullscreen(llk_shell_get_window(shell));
}

static void show_fullscreen(GSimpleAction *action, GParamSpec *property, GtkWindow *window)
{
    g_simple_action_set_state(action, g_variant_new_boolean(gtk_window_is_fullscreen(window)));
}

static void on_sound_switched(LlkShell *shell, const char *key, GSettings *settings)
{
    llk_shell_show_note(shell,
                        g_settings_get_boolean(settings, key) ? _("Sound on.") : _("Sound off."));
}

void llk_window_actions_add(LlkShell *shell)
{
    static const GActionEntry stateful[] = {
        {.name = "mode", .parameter_type = "s", .state = "'classic'", .change_state = on_mode},
        {.name = "fullscreen", .state = "false", .change_state = on_fullscreen},
    };
    GActionMap *map = G_ACTION_MAP(llk_shell_get_window(shell));
    LlkSession *session = llk_shell_get_session(shell);
    g_autoptr(GAction) sound = g_settings_create_action(llk_shell_get_settings(shell), "sound");

    for (gsize i = 0; i < G_N_ELEMENTS(plain_actions); i++)
        g_action_map_add_action_entries(
            map, &(GActionEntry){.name = plain_actions[i].name, .activate = on_plain_action}, 1,
            shell);
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++)
        g_action_map_add_action_entries(
            map, &(GActionEntry){.name = places[i].action, .activate = on_place}, 1, shell);
    g_action_map_add_action_entries(map, stateful, G_N_ELEMENTS(stateful), shell);
    g_action_map_add_action(map, sound);
    llk_ghost_actions_add(shell);
    llk_replay_actions_add(shell);
    llk_racing_add_action(shell);
    llk_room_actions_add(shell, llk_site_look_up, llk_browser_view_attach);

    g_object_bind_property(session, "can-take-back", g_action_map_lookup_action(map, "take-back"),
                           "enabled", G_BINDING_SYNC_CREATE);
    llk_connect(session, "mode-changed", show_mode, shell);
    g_signal_connect(shell, "place-changed", G_CALLBACK(show_mode), NULL);
    show_mode(shell);
    llk_connect(map, "notify::fullscreened", show_fullscreen,
                g_action_map_lookup_action(map, "fullscreen"));
    llk_connect(llk_shell_get_settings(shell), "changed::sound", on_sound_switched, shell);
}
