#include "game/modes/classic.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "game/preferences.h"
#include "game/results.h"

#define TYPES_PER_ROUND 5

void llk_classic_get_size(int types, int *rows, int *columns)
{
    static const int sizes[][2] = {{7, 12}, {8, 14}, {9, 16}, {10, 18}, {12, 18}};
    gsize i = 0;

    while (i + 1 < G_N_ELEMENTS(sizes) && sizes[i][0] * sizes[i][1] < 2 * types)
        i++;
    *rows = sizes[i][0];
    *columns = sizes[i][1];
}

static int count_types(int first_types, int round)
{
    return MIN(first_types + TYPES_PER_ROUND * (round - 1), LLK_N_TYPES);
}

static int count_tiles(int types)
{
    int rows = 0;
    int columns = 0;

    llk_classic_get_size(types, &rows, &columns);
    return rows * columns;
}

static gboolean is_last_round(const LlkSetup *setup)
{
    return count_types(setup->first_types, setup->round) == LLK_N_TYPES;
}

static void set_time_limit(LlkSetup *setup, int first_time_limit)
{
    setup->first_time_limit = first_time_limit;
    setup->time_limit =
        llk_scale_time_limit(first_time_limit, count_tiles(setup->first_types),
                             count_tiles(count_types(setup->first_types, setup->round)));
}

LlkDealRequest *llk_classic_request(int first_types, int first_time_limit, int round, guint64 seed)
{
    const int types = count_types(first_types, round);
    LlkSetup setup = llk_mode_new_setup(&llk_classic_mode, "", 0);
    LlkPosition layout;
    int rows = 0;
    int columns = 0;

    setup.round = round;
    setup.first_types = first_types;
    set_time_limit(&setup, first_time_limit);
    llk_classic_get_size(types, &rows, &columns);
    llk_position_init(&layout, rows, columns, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
    return llk_deal_request_new(&setup, &layout, types, seed);
}

static LlkSlide get_slide(const LlkSetup *setup)
{
    static const LlkSlide in_turn[LLK_N_SLIDES] = {
        LLK_SLIDE_NONE,
        LLK_SLIDE_DOWN,
        LLK_SLIDE_LEFT,
        LLK_SLIDE_APART_VERTICAL,
        LLK_SLIDE_APART_HORIZONTAL,
        LLK_SLIDE_TOGETHER_VERTICAL,
        LLK_SLIDE_TOGETHER_HORIZONTAL,
        LLK_SLIDE_SHEAR_HORIZONTAL,
        LLK_SLIDE_SHEAR_VERTICAL,
        LLK_SLIDE_OUTWARD,
        LLK_SLIDE_INWARD,
        LLK_SLIDE_UP,
        LLK_SLIDE_RIGHT,
    };

    return setup->slides ? in_turn[(setup->round - 1) % LLK_N_SLIDES] : LLK_SLIDE_NONE;
}

static LlkDealRequest *deal_round(const LlkModeContext *context, int first_types, int round)
{
    return llk_classic_request(first_types, llk_preferences_get_time_limit(context->settings),
                               round, llk_random_next(context->random));
}

/* The setup's name is the run's. */
static LlkDealRequest *deal_first(const LlkModeContext *context)
{
    LlkDealRequest *request =
        deal_round(context, g_settings_get_int(context->settings, "tile-types"), 1);
    g_autofree char *run = g_uuid_string_random();

    g_strlcpy(request->setup.name, run, sizeof request->setup.name);
    request->setup.slides = g_settings_get_boolean(context->settings, "classic-slides");
    return request;
}

/* A round counts towards its run once, when it is first won. */
static gboolean adds_to_run(LlkGame *game)
{
    return llk_game_get_phase(game) == LLK_PHASE_WON && !llk_game_get_setup(game)->won_before;
}

static int get_run_score(LlkGame *game)
{
    return llk_game_get_setup(game)->run_score +
           (adds_to_run(game) ? llk_score_total(llk_game_get_score(game)) : 0);
}

/* The best runs hold a run as it stood before its first round that could set no record. */
static gboolean is_run_unranked(LlkGame *game)
{
    return llk_game_get_setup(game)->run_is_unranked ||
           (adds_to_run(game) && llk_results_get_help(game) & LLK_HELP_SETS_NO_RECORD);
}

static LlkDealRequest *continue_run(LlkDealRequest *request, LlkGame *game)
{
    LlkSetup *setup = &request->setup;

    g_strlcpy(setup->name, llk_game_get_setup(game)->name, sizeof setup->name);
    setup->slides = llk_game_get_setup(game)->slides;
    setup->run_score = get_run_score(game);
    setup->run_is_unranked = is_run_unranked(game);
    request->layout.slide = get_slide(setup);
    return request;
}

static gboolean is_cleared(LlkGame *game)
{
    return llk_game_get_phase(game) == LLK_PHASE_WON || llk_game_get_setup(game)->won_before;
}

/* A completed game has nothing left to give up. */
static int count_rounds_won(LlkGame *game)
{
    const LlkSetup *setup = llk_game_get_setup(game);

    if (is_cleared(game))
        return is_last_round(setup) ? 0 : setup->round;
    return setup->round - 1;
}

static LlkDealRequest *deal_following(const LlkModeContext *context, LlkGame *game)
{
    const int rounds = count_rounds_won(game);

    return rounds > 0
               ? continue_run(
                     deal_round(context, llk_game_get_setup(game)->first_types, rounds + 1), game)
               : deal_first(context);
}

static LlkDealRequest *deal_restart(const LlkModeContext *context, LlkGame *game)
{
    LlkDealRequest *request = continue_run(llk_deal_request_again(game), game);

    request->setup.won_before = is_cleared(game);
    set_time_limit(&request->setup, llk_preferences_get_time_limit(context->settings));
    return request;
}

/* The number of pictures defines the whole run, so it never changes one that has won rounds. */
static LlkDealRequest *renew(const LlkModeContext *context, LlkGame *game, LlkOccasion occasion)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    const gboolean is_fresh = setup->round == 1 && !setup->won_before;

    if (llk_game_is_started(game))
        return NULL;
    /* Every launch deserves a new deal, when that loses nothing. */
    if (occasion == LLK_OCCASION_LAUNCH && (is_fresh || setup->won_before))
        return deal_following(context, game);
    if (is_fresh && (setup->first_types != g_settings_get_int(context->settings, "tile-types") ||
                     setup->slides != g_settings_get_boolean(context->settings, "classic-slides")))
        return deal_first(context);
    if (setup->first_time_limit != llk_preferences_get_time_limit(context->settings))
        return deal_restart(context, game);
    return NULL;
}

const char *llk_classic_say_when_changes_apply(LlkGame *game)
{
    if (game == NULL || llk_mode_of(game) != &llk_classic_mode)
        return _("Changes apply from the next Classic game.");
    if (llk_game_is_started(game))
        return _("This game has begun, so a new time applies from the next board, and a new "
                 "number of pictures from the next new game.");
    if (count_rounds_won(game) > 0)
        return _("A new time applies at once, and a new number of pictures from the next new "
                 "game.");
    return _("The board is untouched, so changes apply at once.");
}

static void categorize(LlkCategory *category)
{
    category->name[0] = '\0';
}

/* A run from before runs were kept has no name, and no score for its earlier rounds. */
static void enter_win(const LlkModeContext *context, LlkGame *game, LlkResult *result)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    g_autoptr(GDateTime) now = context->clock->new_local_time(context->clock->data);
    LlkRun run = {
        .first_types = setup->first_types,
        .first_time_limit = setup->relaxed ? 0 : setup->first_time_limit,
        .slides = setup->slides,
        .rounds = setup->round,
        .score = get_run_score(game),
        .completed = is_last_round(setup),
        .finished = g_date_time_to_unix(now),
    };

    g_strlcpy(run.id, setup->name, sizeof run.id);
    if (adds_to_run(game) && !is_run_unranked(game) && run.id[0] != '\0')
        result->is_best_run = llk_store_submit_run(context->store, &run);
}

static char *describe_run(LlkGame *game)
{
    return g_strdup_printf(_("Total score %d"), get_run_score(game));
}

static void describe(const LlkModeContext *context, LlkGame *game, GString *line)
{
    llk_phrase_append(line, llk_phrase_pictures(llk_position_count_types(llk_game_get_deal(game))));
    if (llk_game_get_setup(game)->run_score > 0)
        llk_phrase_append(line, describe_run(game));
}

static char *new_heading(const LlkSetup *setup)
{
    return g_strdup_printf(_("Round %d"), setup->round);
}

static int get_stage(const LlkSetup *setup)
{
    return setup->round - 1;
}

static void finish_card(const LlkModeContext *context, LlkGame *game, const LlkResult *result,
                        LlkCard *card)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    const int next_types = count_types(setup->first_types, setup->round + 1);

    if (llk_game_get_phase(game) == LLK_PHASE_LOST) {
        llk_card_add_button(card, _("Try Again"), "win.restart");
        llk_card_add_button(card,
                            setup->won_before && !is_last_round(setup) ? _("Next Round")
                                                                       : _("Different Board"),
                            "win.advance");
        return;
    }
    g_free(card->heading);
    if (setup->round > 1 || is_last_round(setup)) {
        GString *line = g_string_new(NULL);

        llk_phrase_append(line, describe_run(game));
        if (result->is_best_run)
            llk_phrase_append(line, g_strdup(_("Your best total yet")));
        card->highlight = g_string_free(line, FALSE);
    }
    if (is_last_round(setup)) {
        card->moment = LLK_MOMENT_FINALE;
        card->picture = "art/trophy.svg";
        card->heading = g_strdup(_("Game Complete!"));
        card->remark =
            g_strdup(_("All 105 pictures on one board, and you cleared them. Well played!"));
        llk_card_add_button(card, _("Play Again"), "win.advance");
        llk_card_add_button(card, _("Records"), "win.records");
    } else {
        card->heading = g_strdup_printf(_("Round %d Cleared!"), setup->round);
        card->remark =
            g_strdup_printf(ngettext("The next round has %d picture.",
                                     "The next round has %d pictures.", (gulong)next_types),
                            next_types);
        llk_card_add_button(card, _("Next Round"), "win.advance");
    }
}

const LlkMode llk_classic_mode = {
    .name = "classic",
    .title = N_("Classic"),
    .deal_first = deal_first,
    .deal_following = deal_following,
    .deal_restart = deal_restart,
    .renew = renew,
    .count_rounds_won = count_rounds_won,
    .sets_records = TRUE,
    .categorize = categorize,
    .enter_win = enter_win,
    .describe = describe,
    .new_heading = new_heading,
    .get_stage = get_stage,
    .finish_card = finish_card,
};
