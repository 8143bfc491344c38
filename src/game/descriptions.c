#include "game/descriptions.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "game/results.h"
#include "game/trait-phrases.h"

#define PAIRS_TO_LEARN_A_RULE 5

char *llk_describe_heading(LlkGame *game)
{
    const LlkMode *mode = llk_mode_of(game);
    const LlkSetup *setup = llk_game_get_setup(game);

    if (mode->new_heading != NULL)
        return mode->new_heading(setup);
    return g_strdup(setup->title != NULL ? setup->title : _(mode->title));
}

char *llk_describe_details(const LlkModeContext *context, LlkGame *game, LlkSlide slide)
{
    const LlkMode *mode = llk_mode_of(game);
    const int types = llk_position_count_types(llk_game_get_deal(game));
    const LlkDealMarks marks = llk_game_get_marks(game);
    GString *line = g_string_new(NULL);

    if (mode->describe != NULL)
        mode->describe(context, game, line);
    else if (llk_game_get_setup(game)->words != NULL)
        llk_phrase_append(line,
                          g_strdup_printf(ngettext("%d pair", "%d pairs", (gulong)types), types));
    else
        llk_phrase_append(line, llk_phrase_pictures(types));
    if (slide != LLK_SLIDE_NONE)
        llk_phrase_append(line, g_strdup(llk_phrase_slide(slide)));
    if (llk_game_get_setup(game)->relaxed)
        llk_phrase_append(line, g_strdup(_("Relaxed")));
    if (marks & LLK_DEAL_ASSISTED)
        llk_phrase_append(line, g_strdup(_("Auto used: no record")));
    else if (marks & LLK_DEAL_PLAYED && mode->sets_records)
        llk_phrase_append(line, g_strdup(_("Played before: no record")));
    else if (llk_results_get_help(game) & LLK_HELP_OVERTIME)
        llk_phrase_append(line, g_strdup(_("Out of time: no record")));
    else if (llk_game_used_hint(game) && mode->sets_records)
        llk_phrase_append(line, g_strdup(_("Hint used: no best time")));
    return g_string_free(line, FALSE);
}

const char *llk_describe_tip(LlkGame *game, LlkSlide slide)
{
    const LlkMode *mode = llk_mode_of(game);
    const char *tip = mode->get_tip != NULL ? mode->get_tip(llk_game_get_setup(game)) : NULL;

    if (tip == NULL)
        return llk_describe_new_rule(game, slide);
    /* A slide rule's tip speaks of directions, which change when the view turns the board. */
    return g_strcmp0(tip, llk_phrase_explain_slide(llk_game_get_deal(game)->slide)) == 0
               ? llk_phrase_explain_slide(slide)
               : tip;
}

/* Whether the deal has the trait, and no tile has lost it or gone with it yet. */
static gboolean is_untouched(LlkGame *game, LlkTrait trait)
{
    const int dealt = llk_position_count_trait(llk_game_get_deal(game), trait);

    return dealt > 0 && llk_position_count_trait(llk_game_get_position(game), trait) == dealt;
}

const char *llk_describe_new_rule(LlkGame *game, LlkSlide slide)
{
    const gboolean is_early = llk_game_get_score(game)->pairs_paid < PAIRS_TO_LEARN_A_RULE;

    if (is_early && slide != LLK_SLIDE_NONE)
        return llk_phrase_explain_slide(slide);
    if (is_early && llk_log_fuse_left(llk_game_get_log(game)) > 0 &&
        is_untouched(game, LLK_TRAIT_FIRECRACKER))
        return llk_phrase_explain_trait(LLK_TRAIT_FIRECRACKER);
    for (LlkTrait trait = 0; trait < LLK_N_TRAITS; trait++)
        if (llk_trait_holds(trait) && is_untouched(game, trait))
            return llk_phrase_explain_trait(trait);
    return NULL;
}

char *llk_describe_fuse(LlkGame *game)
{
    const int left = llk_log_fuse_left(llk_game_get_log(game));

    return left > 0 &&
                   llk_position_count_trait(llk_game_get_position(game), LLK_TRAIT_FIRECRACKER) > 0
               ? llk_phrase_fuse(left)
               : NULL;
}

const char *llk_describe_assistance(LlkGame *game)
{
    const char *warning = llk_mode_of(game)->assisted_warning;

    return warning != NULL ? _(warning) : _("Once Auto is used, this board sets no record.");
}

const char *llk_describe_lost_records(LlkGame *game)
{
    const LlkDealMarks marks = llk_game_get_marks(game);

    if (!llk_mode_of(game)->sets_records)
        return NULL;
    if (marks & LLK_DEAL_ASSISTED)
        return llk_describe_assistance(game);
    if (marks & LLK_DEAL_PLAYED)
        return _("You have played this board before, so it sets no record.");
    if (llk_results_get_help(game) & LLK_HELP_OVERTIME)
        return _("Time ran out, so this win sets no record.");
    return llk_game_used_hint(game)
               ? _("You used a hint, so this time is not ranked among your best.")
               : NULL;
}

static char *describe_standing(LlkGame *game, LlkStanding standing)
{
    g_autofree char *time = llk_phrase_time_in_words(llk_game_get_elapsed_ms(game));

    /* Translators: a time such as "7.2 seconds", its place, and how many times there are. */
    return g_strdup_printf(_("Your time of %s ranks number %d of %d on boards like this."), time,
                           standing.place, standing.count);
}

static void add_figures(LlkCard *card, LlkGame *game, const LlkResult *result)
{
    static const char *const praises[] = {
        [LLK_RECORD_SCORE] = N_("New best score!"),
        [LLK_RECORD_TIME] = N_("New best time!"),
        [LLK_RECORD_SCORE | LLK_RECORD_TIME] = N_("New record!"),
    };
    const LlkScore *score = llk_game_get_score(game);
    const LlkRecordFlags records = result->records;
    const gboolean won = llk_game_get_phase(game) == LLK_PHASE_WON;
    GString *praise = g_string_new(records != LLK_RECORD_NONE ? _(praises[records]) : NULL);

    llk_card_add_figure(card, _("Time"), llk_phrase_duration(llk_game_get_seconds_played(game)),
                        (records & LLK_RECORD_TIME) != 0);
    llk_card_add_figure(card, _("Score"), g_strdup_printf("%d", llk_score_total(score)),
                        (records & LLK_RECORD_SCORE) != 0);
    card->figures[card->n_figures - 1].time_bonus = score->time_bonus;
    llk_card_add_figure(card, _("Best combo"), g_strdup_printf("%d", score->best_combo), FALSE);
    if (won && llk_results_get_help(game) == LLK_HELP_NONE)
        llk_phrase_append(praise, llk_phrase_help(LLK_HELP_NONE));
    card->praise = g_string_free(praise, praise->len == 0);
    if (result->standing.place > 0 && result->standing.count > 1)
        card->footnote = describe_standing(game, result->standing);
    else if (won)
        card->footnote = g_strdup(llk_describe_lost_records(game));
}

/* After the mode's own first step. */
static void insert_second(LlkCard *card, LlkCardButton button)
{
    llk_card_add_button(card, NULL, NULL);
    for (int i = card->n_buttons - 1; i > 1; i--)
        card->buttons[i] = card->buttons[i - 1];
    card->buttons[1] = button;
}

LlkCard llk_describe_card(const LlkModeContext *context, LlkGame *game, const LlkResult *result)
{
    const int pairs = llk_game_get_pairs_left(game);
    LlkCard card = {0};

    if (!llk_game_is_finished(game)) {
        card.picture = "art/tea.svg";
        card.heading = g_strdup(_("Paused"));
        card.remark = g_strdup(_("Take your time. The clock is stopped."));
        llk_card_add_button(&card, _("Resume"), "win.pause");
        return card;
    }
    if (pairs == 0) {
        card.moment = LLK_MOMENT_WIN;
        card.picture = "art/medal.svg";
        card.heading = g_strdup(_("Board Cleared!"));
        card.earned = result->earned;
    } else {
        card.picture = "art/hourglass.svg";
        card.heading = g_strdup(_("Time’s Up"));
        card.remark = g_strdup_printf(
            ngettext("%d pair was left.", "%d pairs were left.", (gulong)pairs), pairs);
    }
    add_figures(&card, game, result);
    llk_card_add_link(&card, _("Watch Replay"), "win.replay");
    if (pairs == 0)
        llk_card_add_link(&card, _("Challenge a Friend…"), "win.challenge");
    llk_mode_of(game)->finish_card(context, game, result, &card);
    if (pairs > 0)
        insert_second(
            &card, (LlkCardButton){_("Keep Playing Without the Clock"), "win.keep-playing", TRUE});
    return card;
}
