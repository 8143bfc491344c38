#include "ui/ghost/ghost-actions.h"

#include <glib/gi18n.h>

#include "game/job.h"
#include "game/modes/race.h"
#include "game/results.h"
#include "ui/ghost/challenge-dialog.h"
#include "ui/race/race-page.h"
#include "ui/shell/leaving.h"

#define JOB_KEY "llk-ghost-job"

typedef enum {
    PURPOSE_SEND,
    PURPOSE_RACE,
} Purpose;

/* A game on its way to being a challenge, which can take a search. */
typedef struct {
    Purpose purpose;
    LlkLog *log;
    LlkSetup setup;
    LlkHelp help;
    LlkChallenge *challenge;
    GError *error;
} Making;

static void refuse(LlkShell *shell, Purpose purpose, const char *cause)
{
    llk_shell_show_error(
        shell, purpose == PURPOSE_SEND ? _("Cannot Make a Challenge") : _("Cannot Race This Ghost"),
        cause);
}

static void make(gpointer data, const LlkJob *job)
{
    Making *making = data;

    making->challenge =
        llk_challenge_new(making->log, &making->setup, making->help, &making->error);
}

static void on_made(gpointer shell, gpointer data)
{
    Making *making = data;

    if (llk_shell_get_window(shell) == NULL)
        return;
    if (making->challenge == NULL) {
        refuse(shell, making->purpose, making->error->message);
    } else if (making->purpose == PURPOSE_SEND) {
        llk_shell_present_dialog(
            shell, llk_challenge_dialog_new(shell, g_steal_pointer(&making->challenge)));
    } else if (llk_may_leave(shell, NULL)) {
        llk_challenge_set_sender(
            making->challenge, "",
            g_settings_get_int(llk_shell_get_settings(shell), "player-picture"));
        llk_race_page_challenge(shell, g_steal_pointer(&making->challenge), LLK_GHOST_OWN);
    }
}

static void making_free(gpointer data)
{
    Making *making = data;

    llk_log_free(making->log);
    llk_setup_clear(&making->setup);
    g_clear_pointer(&making->challenge, llk_challenge_free);
    g_clear_error(&making->error);
    g_free(making);
}

static void slot_free(gpointer slot)
{
    llk_job_cancel(slot);
    g_free(slot);
}

/* Takes over the log and the setup. */
static void start_making(LlkShell *shell, Making making)
{
    static const LlkJobKind kind = {make, on_made, making_free};
    LlkJob **slot = g_new0(LlkJob *, 1);

    g_object_set_data_full(G_OBJECT(shell), JOB_KEY, slot, slot_free);
    llk_job_start(slot, &kind, shell, g_memdup2(&making, sizeof making));
}

static LlkLog *copy_log(LlkGame *game)
{
    return llk_log_replay(llk_game_get_log(game), llk_log_length(llk_game_get_log(game)));
}

static void use_game(LlkShell *shell, Purpose purpose, const char *id)
{
    LlkGame *on_table = llk_session_get_game(llk_shell_get_session(shell));
    Making making = {.purpose = purpose};
    LlkGameResult result;

    if (id[0] == '\0') {
        making.log = copy_log(on_table);
        making.setup = llk_setup_copy(llk_game_get_setup(on_table));
        making.help = llk_results_get_help(on_table);
    } else if (llk_store_find_result(llk_shell_get_store(shell), id, &result)) {
        making.log = llk_store_load_kept_game(llk_shell_get_store(shell), id, &making.setup);
        making.help = result.help;
    }
    if (making.log != NULL)
        start_making(shell, making);
    else
        refuse(shell, purpose, _("The moves of that game are no longer kept."));
}

static void on_challenge(GSimpleAction *action, GVariant *parameter, gpointer shell)
{
    if (llk_session_get_mode(llk_shell_get_session(shell)) != &llk_ghost_mode) {
        use_game(shell, PURPOSE_SEND, "");
        return;
    }

    LlkLocalRace *races = llk_race_page_get_races(shell);
    const LlkChallenge *raced = llk_local_race_get_challenge(races);
    LlkRacer *own = llk_race_get_own_racer(llk_local_race_get_race(races));

    start_making(
        shell, (Making){.purpose = PURPOSE_SEND,
                        .log = copy_log(llk_racer_get_game(own)),
                        .setup = {.title = g_strdup(raced->title), .words = g_strdup(raced->words)},
                        .help = llk_local_race_get_own_help(races)});
}

static void on_challenge_game(GSimpleAction *action, GVariant *id, gpointer shell)
{
    use_game(shell, PURPOSE_SEND, g_variant_get_string(id, NULL));
}

static void on_race_ghost(GSimpleAction *action, GVariant *id, gpointer shell)
{
    g_autofree char *detailed = g_action_print_detailed_name("win.race-ghost", id);

    if (llk_may_leave(shell, detailed))
        use_game(shell, PURPOSE_RACE, g_variant_get_string(id, NULL));
}

void llk_ghost_actions_add(LlkShell *shell)
{
    static const GActionEntry entries[] = {
        {.name = "challenge", .activate = on_challenge},
        {.name = "challenge-game", .activate = on_challenge_game, .parameter_type = "s"},
        {.name = "race-ghost", .activate = on_race_ghost, .parameter_type = "s"},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(llk_shell_get_window(shell)), entries,
                                    G_N_ELEMENTS(entries), shell);
}
