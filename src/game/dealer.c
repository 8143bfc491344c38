#include "game/dealer.h"

#include "game/preferences.h"

static guint32 get_today(const LlkDealer *dealer)
{
    g_autoptr(GDateTime) now = dealer->clock->new_local_time(dealer->clock->data);

    return llk_day_of(now);
}

LlkSavedGame *llk_dealer_deal_first(const LlkDealer *dealer, LlkMode mode)
{
    switch (mode) {
    case LLK_MODE_JOURNEY:
        return llk_deal_level(llk_ledger_get_next_level(dealer->ledger));
    case LLK_MODE_FREE_PLAY: {
        const LlkFreeChoice choice = llk_preferences_get_free_choice(dealer->settings);

        return llk_deal_free_play(&choice);
    }
    case LLK_MODE_DAILY:
        return llk_deal_daily(get_today(dealer));
    case LLK_MODE_CLASSIC:
    case LLK_MODE_FILE:
        break;
    }
    return llk_deal_classic(g_settings_get_int(dealer->settings, "tile-types"),
                            llk_preferences_get_time_limit(dealer->settings), 1);
}

LlkSavedGame *llk_dealer_deal_following(const LlkDealer *dealer, LlkGame *game)
{
    const LlkSavedGame finished = llk_game_peek(game);
    const LlkSetup *setup = &finished.setup;
    const LlkLevel *level = llk_setup_find_level(setup);
    const gboolean won = llk_game_get_phase(game) == LLK_PHASE_WON;

    if (setup->mode == LLK_MODE_FILE)
        return llk_deal_again(&finished);
    if (level != NULL)
        return llk_deal_level(llk_levels_get(MIN(level->number + won, llk_levels_count())));
    if (setup->mode != LLK_MODE_CLASSIC || (won && llk_classic_is_last_round(setup)) ||
        setup->round + won == 1)
        return llk_dealer_deal_first(dealer, setup->mode);
    return llk_deal_classic(setup->first_types, setup->first_time_limit, setup->round + won);
}

LlkSavedGame *llk_dealer_retime(const LlkDealer *dealer, LlkGame *game)
{
    const LlkSavedGame current = llk_game_peek(game);
    LlkSavedGame *dealt = llk_deal_again(&current);
    LlkSetup *setup = &dealt->setup;

    setup->first_time_limit = llk_preferences_get_time_limit(dealer->settings);
    setup->time_limit =
        llk_classic_time_limit(setup->first_types, setup->first_time_limit, setup->round);
    return dealt;
}

gboolean llk_dealer_is_outdated(const LlkDealer *dealer, LlkGame *game)
{
    const LlkSetup *setup = llk_game_get_setup(game);

    if (llk_game_is_started(game))
        return FALSE;
    if (setup->mode == LLK_MODE_DAILY)
        return llk_day_parse(setup->name) != get_today(dealer);
    return setup->round == 1 &&
           (setup->first_types != g_settings_get_int(dealer->settings, "tile-types") ||
            setup->first_time_limit != llk_preferences_get_time_limit(dealer->settings));
}
