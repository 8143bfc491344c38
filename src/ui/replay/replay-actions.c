#include "ui/replay/replay-actions.h"

#include <glib/gi18n.h>

#include "game/modes/practice.h"
#include "game/modes/race.h"
#include "game/race/kept-race.h"
#include "ui/replay/replay-page.h"
#include "ui/replay/viewing.h"
#include "ui/shell/leaving.h"

static void watch(LlkShell *shell, const LlkSetup *setup, const LlkLog *log, const char *id,
                  LlkCourse *course)
{
    g_autoptr(LlkPlayback) playback =
        llk_playback_new(setup, log, llk_session_get_context(llk_shell_get_session(shell))->clock);

    llk_playback_set_playing(playback, TRUE);
    llk_viewing_start(llk_viewing_of(shell), playback, id, course);
    llk_shell_show_page(shell, LLK_TYPE_REPLAY_PAGE);
    llk_shell_close_dialog(shell);
}

static void on_replay(GSimpleAction *action, GVariant *parameter, gpointer shell)
{
    LlkGame *game = llk_session_get_game(llk_shell_get_session(shell));

    if (llk_may_leave(shell, "win.replay"))
        watch(shell, llk_game_get_setup(game), llk_game_get_log(game), "", NULL);
}

static void tell_of_lost_moves(LlkShell *shell)
{
    llk_shell_show_error(shell, _("Cannot Replay This Game"), _("Its moves are no longer kept."));
}

static void replay_race(LlkShell *shell, const LlkRaceResult *result, const char *action)
{
    g_autoptr(LlkCourse) course = NULL;
    g_autoptr(LlkRaceLog) log = llk_kept_race_load(llk_shell_get_store(shell), result, &course);
    LlkSetup setup = llk_mode_new_setup(&llk_race_mode, "", 0);

    if (log == NULL) {
        tell_of_lost_moves(shell);
    } else if (llk_may_leave(shell, action)) {
        g_autofree char *title = llk_race_thing_describe(&llk_race_log_setup(log)->list);

        setup.title = title;
        setup.words = llk_race_log_setup(log)->words;
        watch(shell, &setup, llk_race_log_lane(log, result->seat)->log, result->id,
              g_steal_pointer(&course));
    }
}

static void replay_game(LlkShell *shell, const char *id, const char *action)
{
    LlkSetup setup = {0};
    g_autoptr(LlkLog) log = llk_store_load_kept_game(llk_shell_get_store(shell), id, &setup);

    if (log == NULL)
        tell_of_lost_moves(shell);
    else if (llk_modes_find(setup.mode) == NULL)
        llk_shell_show_error(shell, _("Cannot Replay This Game"),
                             _("It was played in a mode that this version does not have."));
    else if (llk_may_leave(shell, action))
        watch(shell, &setup, log, id, NULL);
    if (log != NULL)
        llk_setup_clear(&setup);
}

static void on_replay_game(GSimpleAction *action, GVariant *parameter, gpointer shell)
{
    g_autofree char *detailed = g_action_print_detailed_name("win.replay-game", parameter);
    const char *id = g_variant_get_string(parameter, NULL);
    LlkRaceResult race;

    if (llk_store_find_race(llk_shell_get_store(shell), id, &race))
        replay_race(shell, &race, detailed);
    else
        replay_game(shell, id, detailed);
}

static void enable_replay(LlkShell *shell)
{
    LlkSession *session = llk_shell_get_session(shell);
    GtkWindow *window = llk_shell_get_window(shell);

    if (window != NULL)
        g_simple_action_set_enabled(
            G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), "replay")),
            !llk_session_get_mode(session)->has_own_page &&
                llk_game_is_finished(llk_session_get_game(session)));
}

static void follow_game(LlkShell *shell)
{
    LlkGame *game = llk_session_get_game(llk_shell_get_session(shell));

    g_signal_handlers_disconnect_by_func(game, enable_replay, shell);
    llk_connect(game, "notify::finished", enable_replay, shell);
    enable_replay(shell);
}

/* A game with moves in it arrives paused, but this one was just asked for. */
static void start_practice(LlkSession *session)
{
    if (llk_practice_is_fresh(llk_session_get_game(session)))
        llk_game_set_paused(llk_session_get_game(session), FALSE);
}

void llk_replay_actions_add(LlkShell *shell)
{
    static const GActionEntry entries[] = {
        {.name = "replay", .activate = on_replay},
        {.name = "replay-game", .activate = on_replay_game, .parameter_type = "s"},
    };
    LlkSession *session = llk_shell_get_session(shell);

    g_action_map_add_action_entries(G_ACTION_MAP(llk_shell_get_window(shell)), entries,
                                    G_N_ELEMENTS(entries), shell);
    g_signal_connect(session, "game-replaced", G_CALLBACK(start_practice), NULL);
    llk_connect(session, "mode-changed", follow_game, shell);
    follow_game(shell);
}
