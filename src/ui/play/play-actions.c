#include "ui/play/play-actions.h"

#include <glib/gi18n.h>

#include "game/daily-summary.h"
#include "game/modes/daily.h"
#include "game/modes/file.h"
#include "ui/kit/messages.h"
#include "ui/shell/outgoing.h"

static LlkSession *get_session(gpointer page)
{
    return llk_shell_get_session(llk_page_get_shell(page));
}

static LlkGame *get_game(gpointer page)
{
    return llk_session_get_game(get_session(page));
}

static void on_new_game_answered(LlkSession *session, const char *response)
{
    if (g_str_equal(response, "accept"))
        llk_session_new_game(session);
}

static void ask_for_new_game(LlkShell *shell)
{
    LlkSession *session = llk_shell_get_session(shell);
    const int round = llk_session_get_round_at_stake(session);

    if (round == 0) {
        llk_session_new_game(session);
        return;
    }

    g_autofree char *body = g_strdup_printf(
        _("You have reached round %d. A new game starts again from round 1."), round);
    GtkWindow *question =
        llk_question_dialog_new(_("New Game from Round 1?"), body, _("_New Game"), TRUE);

    llk_connect(question, "response", on_new_game_answered, session);
    /* The question would then be about another game. */
    llk_connect(session, "game-leaving", gtk_window_close, question);
    llk_shell_present_dialog(shell, question);
}

static void deal_as_shape(LlkSession *session)
{
    LlkGame *game = llk_session_get_game(session);

    if (llk_file_could_be_shape(game))
        llk_session_play(session,
                         llk_file_request_as_shape(llk_session_get_context(session), game));
}

static void copy_deal(LlkShell *shell)
{
    llk_outgoing_copy_deal(shell, llk_session_get_game(llk_shell_get_session(shell)));
}

static void copy_result(LlkShell *shell)
{
    LlkSession *session = llk_shell_get_session(shell);
    LlkGame *game = llk_session_get_game(session);

    if (llk_mode_of(game) != &llk_daily_mode || llk_game_get_phase(game) != LLK_PHASE_WON)
        return;

    g_autofree char *text = llk_daily_summarize(llk_session_get_context(session), game);
    llk_outgoing_copy(shell, text,
                      _("Your result is copied. You can share it without spoiling the board."));
}

static void save_deal(LlkShell *shell)
{
    llk_outgoing_save_deal(shell, llk_session_get_game(llk_shell_get_session(shell)));
}

/* Each has one of the four functions, by what it works on. */
static const struct {
    const char *name;
    const char *enabled_by; /* a property of the game, or NULL */
    void (*on_game)(LlkGame *game);
    void (*on_assistant)(LlkAssistant *assistant);
    void (*on_session)(LlkSession *session);
    void (*on_shell)(LlkShell *shell);
} plain_actions[] = {
    {"hint", "accepts-moves", .on_assistant = llk_assistant_hint},
    {"shuffle", "accepts-moves", .on_assistant = llk_assistant_shuffle},
    {"auto-remove", "accepts-moves", .on_assistant = llk_assistant_auto_remove},
    {"rewind", .on_assistant = llk_assistant_rewind},
    {"undo", "can-undo", .on_game = llk_game_undo},
    {"redo", "can-redo", .on_game = llk_game_redo},
    {"keep-playing", "lost", .on_game = llk_game_keep_playing},
    {"relax", .on_session = llk_session_relax},
    {"copy-result", "finished", .on_shell = copy_result},
    {"new-game", .on_shell = ask_for_new_game},
    {"restart", .on_session = llk_session_restart},
    {"advance", "finished", .on_session = llk_session_advance},
    {"deal-as-shape", .on_session = deal_as_shape},
    {"copy", .on_shell = copy_deal},
    {"save-as", .on_shell = save_deal},
};

static void on_plain_action(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    gsize i = 0;

    while (!g_str_equal(plain_actions[i].name, g_action_get_name(G_ACTION(action))))
        i++;
    if (plain_actions[i].on_game != NULL)
        plain_actions[i].on_game(get_game(page));
    else if (plain_actions[i].on_assistant != NULL)
        plain_actions[i].on_assistant(llk_session_get_assistant(get_session(page)));
    else if (plain_actions[i].on_session != NULL)
        plain_actions[i].on_session(get_session(page));
    else
        plain_actions[i].on_shell(llk_page_get_shell(page));
}

static void on_pause(GSimpleAction *action, GVariant *state, gpointer page)
{
    llk_game_set_paused(get_game(page), g_variant_get_boolean(state));
}

static void on_auto_play(GSimpleAction *action, GVariant *state, gpointer page)
{
    llk_auto_play_set_active(llk_session_get_auto_play(get_session(page)),
                             g_variant_get_boolean(state));
}

static gboolean to_state(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    g_value_set_variant(to, g_variant_new_boolean(g_value_get_boolean(from)));
    return TRUE;
}

GBindingGroup *llk_play_actions_add(LlkPage *page)
{
    static const GActionEntry toggles[] = {
        {.name = "pause", .state = "false", .change_state = on_pause},
        {.name = "auto-play", .state = "false", .change_state = on_auto_play},
    };
    LlkSession *session = get_session(page);
    GBindingGroup *game = g_binding_group_new();

    for (gsize i = 0; i < G_N_ELEMENTS(plain_actions); i++) {
        const char *name = plain_actions[i].name;

        llk_page_add_actions(page, &(GActionEntry){.name = name, .activate = on_plain_action}, 1);
        if (plain_actions[i].enabled_by != NULL)
            g_binding_group_bind(game, plain_actions[i].enabled_by,
                                 llk_page_find_action(page, name), "enabled", G_BINDING_DEFAULT);
    }
    g_object_bind_property(llk_session_get_assistant(session), "can-rewind",
                           llk_page_find_action(page, "rewind"), "enabled", G_BINDING_SYNC_CREATE);

    llk_page_add_actions(page, toggles, G_N_ELEMENTS(toggles));

    GSimpleAction *pause = llk_page_find_action(page, "pause");
    GSimpleAction *auto_play = llk_page_find_action(page, "auto-play");

    g_binding_group_bind(game, "finished", pause, "enabled", G_BINDING_INVERT_BOOLEAN);
    g_binding_group_bind(game, "finished", auto_play, "enabled", G_BINDING_INVERT_BOOLEAN);
    g_binding_group_bind_full(game, "paused", pause, "state", G_BINDING_DEFAULT, to_state, NULL,
                              NULL, NULL);
    g_object_bind_property_full(llk_session_get_auto_play(session), "active", auto_play, "state",
                                G_BINDING_SYNC_CREATE, to_state, NULL, NULL, NULL);
    return game;
}
