#include "game/modes/daily.h"

#include <glib/gi18n.h>

#include "game/collection/months.h"
#include "game/phrases.h"
#include "store/player/days.h"
#include "store/player/journals.h"
#include "store/player/progress.h"

/* A date's board is the same in every release: nothing here may change, nor what llk_deal() makes
 * of it. */
#define ROWS 8
#define COLUMNS 14
#define TYPES 28
#define TIME_LIMIT 360
static const LlkSlide slide_by_weekday[7] = {
    LLK_SLIDE_NONE,
    LLK_SLIDE_DOWN,
    LLK_SLIDE_APART_HORIZONTAL,
    LLK_SLIDE_TOGETHER_VERTICAL,
    LLK_SLIDE_NONE,
    LLK_SLIDE_SHEAR_HORIZONTAL,
    LLK_SLIDE_INWARD,
};

LlkDealRequest *llk_daily_request(guint32 day, guint32 today)
{
    g_autofree char *date = llk_day_format(day);
    LlkSetup setup = llk_mode_new_setup(&llk_daily_mode, date, TIME_LIMIT);
    LlkPosition layout;

    setup.late = day < today;
    /* Day 1 was a Monday. */
    llk_position_init(&layout, ROWS, COLUMNS, slide_by_weekday[(day - 1) % 7], LLK_CELL_UNDEALT);
    return llk_deal_request_new(&setup, &layout, TYPES, day);
}

int llk_daily_get_streak(const LlkModeContext *context)
{
    g_autoptr(GDateTime) now = context->clock->new_local_time(context->clock->data);

    return llk_store_get_streak(context->store, now);
}

gboolean llk_daily_is_waiting(const LlkModeContext *context)
{
    return !llk_store_has_daily_win(context->store, llk_clock_get_today(context->clock));
}

static guint32 get_day(LlkGame *game)
{
    return llk_day_parse(llk_game_get_setup(game)->name);
}

static gboolean is_todays(const LlkModeContext *context, LlkGame *game)
{
    return get_day(game) == llk_clock_get_today(context->clock);
}

/* A game begun before midnight may be finished the next day. */
static gboolean is_too_old(const LlkModeContext *context, LlkGame *game)
{
    return llk_game_get_setup(game)->late ||
           get_day(game) + 1 < llk_clock_get_today(context->clock);
}

static LlkDealRequest *deal_today(const LlkModeContext *context)
{
    const guint32 today = llk_clock_get_today(context->clock);

    return llk_daily_request(today, today);
}

static LlkDealRequest *deal_restart(const LlkModeContext *context, LlkGame *game)
{
    return llk_game_get_setup(game)->late ? llk_deal_request_again(game) : deal_today(context);
}

/* A game with moves that this replaces is kept as a previous one. A day that was chosen late stays
 * for as long as it is in view or under way. */
static LlkDealRequest *renew(const LlkModeContext *context, LlkGame *game, LlkOccasion occasion)
{
    const gboolean started = llk_game_is_started(game);

    if (llk_game_get_setup(game)->late)
        return occasion == LLK_OCCASION_CHANGE || (occasion == LLK_OCCASION_LAUNCH && started)
                   ? NULL
                   : deal_today(context);
    if (started)
        return occasion != LLK_OCCASION_CHANGE && is_too_old(context, game) ? deal_today(context)
                                                                            : NULL;
    return is_todays(context, game) ? NULL : deal_today(context);
}

/* Daily Challenges compare across dates. */
static void categorize(LlkCategory *category)
{
    category->name[0] = '\0';
}

static void enter_win(const LlkModeContext *context, LlkGame *game, LlkResult *result)
{
    g_autoptr(GDateTime) now = context->clock->new_local_time(context->clock->data);
    const guint32 day = get_day(game);

    if (day == 0 || llk_game_get_marks(game) & LLK_DEAL_ASSISTED)
        return;

    const LlkMonth before = llk_months_get(context->store, day);

    if (llk_month_get_outcome(&before, day) == LLK_DAY_NOT_CLEARED &&
        llk_month_count_days(&before) + 1 == LLK_TROPHY_DAYS)
        result->earned.trophy = before.start;
    if (is_too_old(context, game))
        llk_store_append_to_journal(context->store, LLK_LATE_WINS_JOURNAL,
                                    llk_game_get_setup(game)->name);
    else
        llk_store_add_daily_win(context->store, day, now);
}

static void describe(const LlkModeContext *context, LlkGame *game, GString *line)
{
    const int streak = llk_daily_get_streak(context);

    llk_phrase_append(line, g_strdup(llk_game_get_setup(game)->name));
    if (get_day(game) < llk_clock_get_today(context->clock))
        llk_phrase_append(line, g_strdup(_("An earlier day")));
    if (llk_store_has_daily_win(context->store, get_day(game)))
        llk_phrase_append(line, g_strdup(_("Cleared")));
    if (streak > 0)
        llk_phrase_append(line, llk_phrase_streak(streak));
}

static int get_stage(const LlkSetup *setup)
{
    return (int)llk_day_parse(setup->name);
}

static void finish_card(const LlkModeContext *context, LlkGame *game, const LlkResult *result,
                        LlkCard *card)
{
    const gboolean won = llk_game_get_phase(game) == LLK_PHASE_WON;
    const int streak = llk_daily_get_streak(context);

    if (won) {
        llk_card_add_link(card, _("Copy Result"), "win.copy-result");
        g_free(card->heading);
        card->heading = g_strdup(_("Challenge Cleared!"));
        card->highlight = streak > 0 ? llk_phrase_streak(streak) : NULL;
        if (is_too_old(context, game))
            card->remark =
                g_strdup_printf(_("This board is from %s, so it does not count for your streak."),
                                llk_game_get_setup(game)->name);
        else if (result->standing.count <= 1) /* a regular knows, and the card is full */
            card->remark = g_strdup(_("A new board comes every day."));
    }
    llk_card_add_link(card, _("Calendar"), "win.calendar");
    if (!is_todays(context, game))
        llk_card_add_button(card, _("Today’s Challenge"), "win.advance");
    if (!won && (is_todays(context, game) || llk_game_get_setup(game)->late))
        llk_card_add_button(card, _("Try Again"), "win.restart");
    if (is_todays(context, game))
        llk_card_add_button(card, _("Back to Classic"), "win.mode::classic");
    if (won && is_todays(context, game))
        llk_card_add_button(card, _("Play Again"), "win.restart");
}

const LlkMode llk_daily_mode = {
    .name = "daily",
    .title = N_("Daily Challenge"),
    .chooser = "win.calendar",
    .chooser_label = N_("Calendar"),
    .deals_unasked = TRUE,
    .deal_first = deal_today,
    .deal_restart = deal_restart,
    .renew = renew,
    .sets_records = TRUE,
    .categorize = categorize,
    .enter_win = enter_win,
    .describe = describe,
    .assisted_warning =
        N_("Once Auto is used, this board sets no record and does not count for your streak."),
    .get_stage = get_stage,
    .finish_card = finish_card,
};
