#include "ui/actions/window-actions.h"

#include "ui/dialogs/dialogs.h"
#include "ui/exchange/board-exchange.h"

/* Each has one of the three functions, by what it works on. */
typedef struct {
    const char *name;
    void (*on_game)(LlkGame *game);
    gboolean (*is_enabled)(LlkGame *game);
    void (*on_session)(LlkSession *session);
    void (*on_window)(LlkWindow *window);
} PlainAction;

static const PlainAction plain_actions[] = {
    {"hint", .on_game = llk_game_hint, llk_game_accepts_moves},
    {"shuffle", .on_game = llk_game_shuffle, llk_game_accepts_moves},
    {"auto-remove", .on_game = llk_game_auto_remove, llk_game_accepts_moves},
    {"undo", .on_game = llk_game_undo, llk_game_can_undo},
    {"redo", .on_game = llk_game_redo, llk_game_can_redo},
    {"rewind", .on_game = llk_game_rewind, llk_game_can_rewind},
    {"new-game", .on_window = llk_ask_for_new_game},
    {"restart", .on_session = llk_session_restart},
    {"advance", .on_session = llk_session_advance, .is_enabled = llk_game_is_finished},
    {"take-back", .on_session = llk_session_take_back},
    {"open", .on_window = llk_exchange_choose_and_open},
    {"save-as", .on_window = llk_exchange_save_as},
    {"copy", .on_window = llk_exchange_copy},
    {"paste", .on_window = llk_exchange_paste},
    {"level-map", .on_window = llk_show_level_map},
    {"free-play", .on_window = llk_show_free_play},
    {"records", .on_window = llk_show_records},
    {"how-to-play", .on_window = llk_show_how_to_play},
    {"shortcuts", .on_window = llk_show_shortcuts},
};

static void on_plain_action(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    LlkSession *session = llk_window_get_session(window);
    const PlainAction *plain = plain_actions;

    while (!g_str_equal(plain->name, g_action_get_name(G_ACTION(action))))
        plain++;
    if (plain->on_game != NULL)
        plain->on_game(llk_session_get_game(session));
    else if (plain->on_session != NULL)
        plain->on_session(session);
    else
        plain->on_window(window);
}

static void on_pause(GSimpleAction *action, GVariant *state, gpointer window)
{
    llk_game_set_paused(llk_session_get_game(llk_window_get_session(window)),
                        g_variant_get_boolean(state));
}

static void on_auto_play(GSimpleAction *action, GVariant *state, gpointer window)
{
    llk_auto_play_set_active(llk_session_get_auto_play(llk_window_get_session(window)),
                             g_variant_get_boolean(state));
}

/* A mode that has a choice to make asks for it, unless there is a game to go back to. */
static void switch_mode(LlkWindow *window, LlkMode mode)
{
    LlkSession *session = llk_window_get_session(window);
    const gboolean has_game = llk_session_has_unfinished_game(session, mode);
    const gboolean resumes =
        has_game && llk_game_get_setup(llk_session_get_game(session))->mode != mode;

    if (mode == LLK_MODE_JOURNEY && !resumes)
        llk_show_level_map(window);
    else if (mode == LLK_MODE_FREE_PLAY && !resumes)
        llk_show_free_play(window);
    else if (mode == LLK_MODE_FILE && !has_game)
        llk_exchange_choose_and_open(window);
    else
        llk_session_switch_mode(session, mode);
}

static void on_mode(GSimpleAction *action, GVariant *name, gpointer window)
{
    for (LlkMode mode = 0; mode < LLK_N_MODES; mode++)
        if (g_str_equal(g_variant_get_string(name, NULL), llk_mode_names[mode]))
            switch_mode(window, mode);
}

static GSimpleAction *find(LlkWindow *window, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name));
}

static void update_actions(LlkWindow *window)
{
    LlkSession *session = llk_window_get_session(window);
    LlkGame *game = llk_session_get_game(session);

    for (gsize i = 0; i < G_N_ELEMENTS(plain_actions); i++)
        if (plain_actions[i].is_enabled != NULL)
            g_simple_action_set_enabled(find(window, plain_actions[i].name),
                                        plain_actions[i].is_enabled(game));
    g_simple_action_set_enabled(find(window, "take-back"), llk_session_can_take_back(session));
    g_simple_action_set_enabled(find(window, "pause"), !llk_game_is_finished(game));
    g_simple_action_set_enabled(find(window, "auto-play"), !llk_game_is_finished(game));

    g_simple_action_set_state(find(window, "pause"),
                              g_variant_new_boolean(llk_game_is_paused_by_player(game)));
    g_simple_action_set_state(
        find(window, "auto-play"),
        g_variant_new_boolean(llk_auto_play_get_active(llk_session_get_auto_play(session))));
    g_simple_action_set_state(find(window, "mode"),
                              g_variant_new_string(llk_mode_names[llk_game_get_setup(game)->mode]));
}

void llk_window_add_actions(LlkWindow *window)
{
    static const GActionEntry stateful[] = {
        {.name = "pause", .state = "false", .change_state = on_pause},
        {.name = "auto-play", .state = "false", .change_state = on_auto_play},
        {.name = "mode", .parameter_type = "s", .state = "'classic'", .change_state = on_mode},
    };
    GActionMap *map = G_ACTION_MAP(window);
    LlkSession *session = llk_window_get_session(window);
    g_autoptr(GAction) sound = g_settings_create_action(llk_session_get_settings(session), "sound");

    for (gsize i = 0; i < G_N_ELEMENTS(plain_actions); i++)
        g_action_map_add_action_entries(
            map, &(GActionEntry){.name = plain_actions[i].name, .activate = on_plain_action}, 1,
            window);
    g_action_map_add_action_entries(map, stateful, G_N_ELEMENTS(stateful), window);
    g_action_map_add_action(map, sound);

    g_signal_connect_object(session, "changed", G_CALLBACK(update_actions), window,
                            G_CONNECT_SWAPPED);
    update_actions(window);
}
