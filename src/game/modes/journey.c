#include "game/modes/journey.h"

#include <glib/gi18n.h>

#include "game/collection/collection.h"
#include "game/phrases.h"
#include "store/player/progress.h"

/* NULL for a level that this release does not have. */
static const LlkLevel *find_level(LlkGame *game)
{
    return llk_levels_find(llk_game_get_setup(game)->name);
}

static gboolean is_cleared(LlkStore *store, int number)
{
    return llk_store_get_stars(store, llk_levels_get(number)->id) > 0;
}

/* By the furthest level cleared, so that one added in a later release locks nothing. */
int llk_journey_get_last_unlocked(LlkStore *store)
{
    int number = llk_levels_count();

    while (number > 1 && !is_cleared(store, number) && !is_cleared(store, number - 1))
        number--;
    return number;
}

const LlkLevel *llk_journey_get_next_level(LlkStore *store)
{
    int number = 1;

    while (number < llk_levels_count() && is_cleared(store, number))
        number++;
    return llk_levels_get(number);
}

LlkLevelBests llk_journey_find_bests(const GArray *bests, const LlkLevel *level)
{
    LlkLevelBests found = {LLK_NO_BEST_TIME, LLK_NO_BEST_TIME};

    for (guint i = 0; i < bests->len; i++) {
        const LlkBest *best = &g_array_index(bests, LlkBest, i);
        const char *name = best->category.name;

        if (best->seconds == LLK_NO_BEST_TIME || !g_str_has_prefix(name, level->id) ||
            !g_str_equal(best->category.mode, llk_journey_mode.name) ||
            llk_levels_find(name) != level)
            continue;

        int *seconds = g_str_equal(name, level->name) ? &found.seconds : &found.earlier_seconds;

        if (*seconds == LLK_NO_BEST_TIME || best->seconds < *seconds)
            *seconds = best->seconds;
    }
    return found;
}

char *llk_journey_explain_third_star(int seconds)
{
    g_autofree char *time = llk_phrase_duration(seconds);

    return g_strdup_printf(_("For three stars, finish within %s without Hint or Shuffle."), time);
}

LlkDealRequest *llk_journey_request(const LlkLevel *level, guint64 seed)
{
    const LlkSetup setup = llk_mode_new_setup(&llk_journey_mode, level->name, level->time_limit);

    return llk_deal_request_new(&setup, &level->layout, level->types, seed);
}

static LlkDealRequest *deal_first(const LlkModeContext *context)
{
    return llk_journey_request(llk_journey_get_next_level(context->store),
                               llk_random_next(context->random));
}

static LlkDealRequest *deal_ahead(const LlkModeContext *context, LlkGame *game, int levels)
{
    const LlkLevel *level = find_level(game);

    if (level == NULL)
        return deal_first(context);
    return llk_journey_request(llk_levels_get(MIN(level->number + levels, llk_levels_count())),
                               llk_random_next(context->random));
}

static LlkDealRequest *deal_new(const LlkModeContext *context, LlkGame *game)
{
    return deal_ahead(context, game, 0);
}

static LlkDealRequest *deal_following(const LlkModeContext *context, LlkGame *game)
{
    return deal_ahead(context, game, llk_game_get_phase(game) == LLK_PHASE_WON);
}

static void categorize(LlkCategory *category)
{
    category->rows = category->columns = category->types = category->time_limit = 0;
    category->slide = LLK_SLIDE_NONE;
}

/* A saved game of an earlier form keeps the times that it was dealt with. */
static int get_star_seconds(LlkGame *game, int stars)
{
    return llk_level_get_star_seconds(find_level(game), llk_game_get_setup(game)->name, stars) +
           llk_log_seconds_earned(llk_game_get_log(game));
}

static gboolean bought_help(LlkGame *game)
{
    return llk_game_used_hint(game) || llk_log_has(llk_game_get_log(game), LLK_COMMAND_SHUFFLE);
}

static int get_star_deadline(LlkGame *game, int stars)
{
    if (find_level(game) == NULL || llk_game_get_marks(game) & LLK_DEAL_ASSISTED ||
        (stars == LLK_MAX_STARS && bought_help(game)))
        return 0;
    return get_star_seconds(game, stars);
}

static void enter_win(const LlkModeContext *context, LlkGame *game, LlkResult *result)
{
    const LlkLevel *level = find_level(game);

    if (level == NULL)
        return;
    result->stars = llk_mode_count_stars(game);
    result->earned = llk_collection_add_stars(context->store, level, result->stars);
}

static char *new_heading(const LlkSetup *setup)
{
    const LlkLevel *level = llk_levels_find(setup->name);

    return level != NULL ? llk_phrase_level(level->number) : g_strdup(_("Journey"));
}

static void describe(const LlkModeContext *context, LlkGame *game, GString *line)
{
    const LlkLevel *level = find_level(game);

    if (level == NULL)
        return;

    const int stars = llk_mode_count_stars(game);
    g_autofree char *time = llk_phrase_duration(get_star_deadline(game, stars));

    llk_phrase_append(line, g_strdup(llk_level_translate(level->title)));
    if (!g_str_equal(llk_game_get_setup(game)->name, level->name))
        llk_phrase_append(line, g_strdup(_("Earlier version")));
    if (stars > 1)
        /* Translators: a row of stars, and the time in which a win earns them. */
        llk_phrase_append(line,
                          g_strdup_printf(_("%s within %s"), stars == 3 ? "★★★" : "★★", time));
}

/* An earlier form may lack what the tip speaks of. */
static const char *get_tip(const LlkSetup *setup)
{
    const LlkLevel *level = llk_levels_find(setup->name);

    return level != NULL && g_str_equal(setup->name, level->name) ? llk_level_translate(level->tip)
                                                                  : NULL;
}

static int get_stage(const LlkSetup *setup)
{
    const LlkLevel *level = llk_levels_find(setup->name);

    return level != NULL ? llk_level_get_chapter(level) - 1 : 0;
}

static char *describe_all_stars(LlkStore *store)
{
    return g_strdup_printf(_("%d of %d stars"), llk_collection_count_stars(store),
                           LLK_MAX_STARS * llk_levels_count());
}

static char *explain_missed_star(LlkGame *game)
{
    const int seconds = get_star_seconds(game, LLK_MAX_STARS);
    g_autofree char *target = llk_phrase_duration(seconds);

    if (llk_game_get_marks(game) & LLK_DEAL_ASSISTED)
        return g_strdup_printf(_("For three stars, finish within %s without using Auto."), target);
    if (!bought_help(game))
        return g_strdup_printf(_("For three stars, finish within %s."), target);
    if (llk_game_get_seconds_played(game) > seconds)
        return llk_journey_explain_third_star(seconds);
    return g_strdup(llk_game_used_hint(game)
                        ? _("You were quick enough, but a hint costs the third star.")
                        : _("You were quick enough, but Shuffle costs the third star."));
}

static void finish_win_card(LlkStore *store, LlkGame *game, int stars, LlkCard *card)
{
    const LlkLevel *level = find_level(game);

    g_free(card->heading);
    card->stars = stars;
    if (stars < LLK_MAX_STARS)
        card->remark = explain_missed_star(game);
    if (level->number == llk_levels_count()) {
        card->moment = LLK_MOMENT_FINALE;
        card->picture = "art/trophy.svg";
        card->heading = g_strdup(_("Journey Complete!"));
        card->highlight = describe_all_stars(store);
        return;
    }
    card->heading = g_strdup_printf(_("Level %d Cleared!"), level->number);
    if (llk_level_ends_chapter(level)) {
        card->moment = LLK_MOMENT_CHAPTER;
        card->picture = "art/gate.svg";
        card->highlight =
            g_strdup_printf(_("Chapter complete: %s"), llk_level_translate(level->chapter_title));
    } else {
        card->moment = stars == LLK_MAX_STARS ? LLK_MOMENT_THIRD_STAR : LLK_MOMENT_WIN;
        card->picture = NULL;
    }
    llk_card_add_button(card, _("Next Level"), "win.advance");
}

static void finish_card(const LlkModeContext *context, LlkGame *game, const LlkResult *result,
                        LlkCard *card)
{
    if (llk_game_get_phase(game) == LLK_PHASE_LOST)
        llk_card_add_button(card, _("Try Again"), "win.new-game");
    else if (find_level(game) != NULL)
        finish_win_card(context->store, game, result->stars, card);
    llk_card_add_button(card, _("Level Map"), "win.level-map");
}

const LlkMode llk_journey_mode = {
    .name = "journey",
    .title = N_("Journey"),
    .chooser = "win.level-map",
    .chooser_label = N_("Level Map"),
    .deal_first = deal_first,
    .deal_new = deal_new,
    .deal_following = deal_following,
    .sets_records = TRUE,
    .categorize = categorize,
    .enter_win = enter_win,
    .new_heading = new_heading,
    .describe = describe,
    .get_tip = get_tip,
    .get_star_deadline = get_star_deadline,
    .assisted_warning = N_("Once Auto is used, this board earns only one star and sets no record."),
    .get_stage = get_stage,
    .finish_card = finish_card,
};
