#include "game/modes/practice.h"

#include <glib/gi18n.h>

#include "core/packing.h"
#include "game/phrases.h"

/* The setup's name is the mode that the replayed game had, and its round is that game's stage. */

static GArray *commands_new(void)
{
    GArray *commands = g_array_new(FALSE, FALSE, sizeof(LlkCommand));

    g_array_set_clear_func(commands, (GDestroyNotify)llk_command_clear);
    return commands;
}

static LlkCommand command_for(const LlkStep *step)
{
    if (step->kind == LLK_STEP_MATCH)
        return (LlkCommand){.kind = LLK_COMMAND_MATCH, .pair = step->pair};
    return (LlkCommand){
        .kind =
            step->kind == LLK_STEP_AUTO_SHUFFLE ? LLK_COMMAND_FREE_SHUFFLE : LLK_COMMAND_SHUFFLE,
        .cells = llk_pack_cells(&step->position),
        .proof = step->proof != NULL ? g_array_ref(step->proof) : NULL,
    };
}

/* As an import would have them: with no times, and the score set at the end. */
static GArray *list_commands(const LlkRecording *recording, int frame)
{
    g_autoptr(GArray) trace = llk_recording_trace(recording, frame);
    GArray *commands = commands_new();
    const LlkCommand start = {
        .kind = LLK_COMMAND_SET_SCORE,
        .score.pairs_paid = llk_recording_frame(recording, 0)->pairs_left -
                            llk_recording_frame(recording, frame)->pairs_left,
    };

    for (guint i = 1; i < trace->len; i++) {
        const LlkCommand command =
            command_for(llk_recording_frame(recording, g_array_index(trace, int, i))->step);

        g_array_append_val(commands, command);
    }
    if (commands->len > 0)
        g_array_append_val(commands, start);
    return commands;
}

LlkDealRequest *llk_practice_request(LlkGame *game, const LlkRecording *recording, int frame)
{
    const LlkSetup *played = llk_game_get_setup(game);
    LlkSetup setup = llk_mode_new_setup(
        &llk_practice_mode, llk_mode_of(game) == &llk_practice_mode ? played->name : played->mode,
        0);
    LlkDealRequest *request = llk_deal_request_again(game);

    setup.round = llk_mode_get_stage(game);
    setup.words = played->words;
    llk_setup_clear(&request->setup);
    request->setup = llk_setup_copy(&setup);
    request->commands = list_commands(recording, frame);
    return request;
}

gboolean llk_practice_is_fresh(LlkGame *game)
{
    const LlkLog *log = llk_game_get_log(game);
    const int length = llk_log_length(log);

    return llk_mode_of(game) == &llk_practice_mode && length > 0 &&
           llk_log_command(log, length - 1)->kind == LLK_COMMAND_SET_SCORE;
}

static LlkDealRequest *deal_again(const LlkModeContext *context, LlkGame *game)
{
    const LlkLog *log = llk_game_get_log(game);
    LlkDealRequest *request = llk_deal_request_again(game);
    gboolean leading_up = llk_log_has(log, LLK_COMMAND_SET_SCORE);

    request->commands = commands_new();
    for (int i = 0; leading_up; i++) {
        const LlkCommand command = llk_command_copy(llk_log_command(log, i));

        g_array_append_val(request->commands, command);
        leading_up = command.kind != LLK_COMMAND_SET_SCORE;
    }
    return request;
}

static void describe(const LlkModeContext *context, LlkGame *game, GString *line)
{
    const LlkMode *origin = llk_modes_find(llk_game_get_setup(game)->name);

    if (origin != NULL)
        llk_phrase_append(line, g_strdup(_(origin->title)));
}

static const char *get_tip(const LlkSetup *setup)
{
    return _("Practice has no countdown and sets no record.");
}

static int get_stage(const LlkSetup *setup)
{
    return setup->round;
}

static void finish_card(const LlkModeContext *context, LlkGame *game, const LlkResult *result,
                        LlkCard *card)
{
    const LlkMode *origin = llk_modes_find(llk_game_get_setup(game)->name);
    const LlkMode *home = origin != NULL && origin->deal_first != NULL ? origin : llk_modes[0];
    g_autofree char *leave = g_strconcat("win.mode::", home->name, NULL);

    /* Part of the board was cleared beforehand, which is nothing to praise or to race against. */
    g_clear_pointer(&card->praise, g_free);
    card->n_links = 0;
    llk_card_add_link(card, _("Watch Replay"), "win.replay");
    llk_card_add_button(card, _("Practice Again"), "win.restart");
    llk_card_add_button(card, _("Leave Practice"), g_intern_string(leave));
}

const LlkMode llk_practice_mode = {
    .name = "practice",
    .title = N_("Practice"),
    .deal_restart = deal_again,
    .describe = describe,
    .get_tip = get_tip,
    .get_stage = get_stage,
    .finish_card = finish_card,
};
