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
        .time_limit = llk_setup_get_countdown(setup),
        .relaxed = setup->relaxed,
    };

    g_strlcpy(category.mode, setup->mode, sizeof category.mode);
    g_strlcpy(category.name, setup->name, sizeof category.name);
    if (llk_mode_of(game)->categorize != NULL)
        llk_mode_of(game)->categorize(&category);
    return category;
}

LlkHelp llk_results_get_help(LlkGame *game)
{
    const LlkLog *log = llk_game_get_log(game);
    const LlkDealMarks marks = llk_game_get_marks(game);

    return (llk_log_has(log, LLK_COMMAND_HINT) ? LLK_HELP_HINT : 0) |
           (llk_log_has(log, LLK_COMMAND_SHUFFLE) ? LLK_HELP_SHUFFLE : 0) |
           (llk_log_has(log, LLK_COMMAND_FREE_SHUFFLE) ? LLK_HELP_FREE_SHUFFLE : 0) |
           (llk_log_has(log, LLK_COMMAND_SEEK) ? LLK_HELP_UNDO : 0) |
           (llk_log_has(log, LLK_COMMAND_KEEP_PLAYING) ? LLK_HELP_OVERTIME : 0) |
           (marks & LLK_DEAL_ASSISTED ? LLK_HELP_AUTO : 0) |
           (marks & LLK_DEAL_PLAYED ? LLK_HELP_KNOWN_DEAL : 0);
}

static LlkStanding keep_result(const LlkModeContext *context, LlkGame *game, const char *id)
{
    g_autoptr(GDateTime) now = context->clock->new_local_time(context->clock->data);
    LlkGameResult result = {
        .category = get_category(game),
        .finished = g_date_time_to_unix(now),
        .time_ms = llk_game_get_elapsed_ms(game),
        .score = llk_score_total(llk_game_get_score(game)),
        .won = llk_game_get_phase(game) == LLK_PHASE_WON,
        .help = llk_results_get_help(game),
    };

    g_strlcpy(result.id, id, sizeof result.id);
    llk_store_add_result(context->store, &result);
    return llk_mode_of(game)->sets_records ? llk_store_get_standing(context->store, &result)
                                           : (LlkStanding){0};
}

static LlkRecordFlags enter_records(LlkStore *store, LlkGame *game, gboolean won)
{
    const LlkScore *score = llk_game_get_score(game);
    const LlkBest result = {
        get_category(game),
        llk_score_total(score),
        llk_game_used_hint(game) ? LLK_NO_BEST_TIME : llk_game_get_seconds_played(game),
    };

    llk_store_raise_totals(store, score->best_combo, 0);
    return won ? llk_store_submit_best(store, &result) : LLK_RECORD_NONE;
}

LlkResult llk_results_enter(const LlkModeContext *context, LlkGame *game, const char *id)
{
    const LlkMode *mode = llk_mode_of(game);
    const gboolean won = llk_game_get_phase(game) == LLK_PHASE_WON;
    LlkResult result = {.standing = keep_result(context, game, id)};

    if (won)
        llk_store_count_win(context->store, id);
    else
        llk_store_count_game(context->store, id);
    if (mode->sets_records && !(llk_results_get_help(game) & LLK_HELP_SETS_NO_RECORD))
        result.records = enter_records(context->store, game, won);
    /* How far the player has come by their own hand, however long it took. */
    if (won && mode->sets_records && !(llk_results_get_help(game) & LLK_HELP_AUTO))
        llk_store_raise_totals(context->store, 0, llk_game_get_setup(game)->round);
    if (won && mode->enter_win != NULL)
        mode->enter_win(context, game, &result);
    return result;
}
