#include "game/results.h"

static LlkCategory get_category(LlkGame *game)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    const LlkPosition *deal = llk_game_get_deal(game);
    LlkCategory category = {
        .rows = deal->rows,
        .columns = deal->columns,
        .types = llk_position_count_types(deal),
        .slide = deal->slide,
        .time_limit = setup->time_limit,
    };

    g_strlcpy(category.mode, setup->mode, sizeof category.mode);
    g_strlcpy(category.name, setup->name, sizeof category.name);
    if (llk_mode_of(game)->categorize != NULL)
        llk_mode_of(game)->categorize(&category);
    return category;
}

static LlkRecordFlags enter_records(LlkStore *store, LlkGame *game, gboolean won)
{
    const LlkScore *score = llk_game_get_score(game);
    const LlkBest result = {
        get_category(game),
        llk_score_total(score),
        llk_game_used_hint(game) ? LLK_NO_BEST_TIME : llk_game_get_seconds_played(game),
    };

    llk_store_raise_totals(store, score->best_combo, won ? llk_game_get_setup(game)->round : 0);
    return won ? llk_store_submit_best(store, &result) : LLK_RECORD_NONE;
}

LlkResult llk_results_enter(const LlkModeContext *context, LlkGame *game, const char *id)
{
    const LlkMode *mode = llk_mode_of(game);
    const gboolean won = llk_game_get_phase(game) == LLK_PHASE_WON;
    LlkResult result = {0};

    if (won)
        llk_store_count_win(context->store, id);
    else
        llk_store_count_game(context->store, id);
    if (mode->sets_records && llk_game_get_marks(game) == LLK_DEAL_UNMARKED)
        result.records = enter_records(context->store, game, won);
    if (won && mode->enter_win != NULL)
        mode->enter_win(context, game, &result);
    return result;
}
