#include "game/mode.h"

#include "store/player/progress.h"

const LlkMode *llk_modes_find(const char *name)
{
    for (const LlkMode *const *mode = llk_modes; *mode != NULL; mode++)
        if (g_strcmp0((*mode)->name, name) == 0)
            return *mode;
    return NULL;
}

const LlkMode *llk_mode_of(LlkGame *game)
{
    return llk_modes_find(llk_game_get_setup(game)->mode);
}

const LlkMode *llk_mode_get_tab(const LlkMode *mode)
{
    return mode->tab != NULL ? mode->tab : mode;
}

LlkSetup llk_mode_new_setup(const LlkMode *mode, const char *name, int time_limit)
{
    LlkSetup setup = {.time_limit = time_limit};

    g_strlcpy(setup.mode, mode->name, sizeof setup.mode);
    g_strlcpy(setup.name, name, sizeof setup.name);
    return setup;
}

LlkDealRequest *llk_mode_deal_new(const LlkModeContext *context, LlkGame *game)
{
    const LlkMode *mode = llk_mode_of(game);

    if (mode->deal_new != NULL)
        return mode->deal_new(context, game);
    return (mode->deal_first != NULL ? mode : llk_modes[0])->deal_first(context);
}

LlkDealRequest *llk_mode_deal_following(const LlkModeContext *context, LlkGame *finished)
{
    const LlkMode *mode = llk_mode_of(finished);

    return mode->deal_following != NULL ? mode->deal_following(context, finished)
                                        : llk_mode_deal_new(context, finished);
}

LlkDealRequest *llk_mode_deal_restart(const LlkModeContext *context, LlkGame *game)
{
    const LlkMode *mode = llk_mode_of(game);

    return mode->deal_restart != NULL ? mode->deal_restart(context, game)
                                      : llk_deal_request_again(game);
}

int llk_mode_count_rounds_won(LlkGame *game)
{
    const LlkMode *mode = llk_mode_of(game);

    return mode->count_rounds_won != NULL ? mode->count_rounds_won(game) : 0;
}

int llk_mode_get_stage(LlkGame *game)
{
    const LlkMode *mode = llk_mode_of(game);

    return mode->get_stage != NULL ? mode->get_stage(llk_game_get_setup(game)) : 0;
}

int llk_mode_count_stars(LlkGame *game)
{
    const LlkMode *mode = llk_mode_of(game);

    if (mode->get_star_deadline == NULL)
        return 0;
    for (int stars = LLK_MAX_STARS; stars > 1; stars--) {
        const int deadline = mode->get_star_deadline(game, stars);

        if (deadline > 0 && llk_game_get_seconds_played(game) <= deadline)
            return stars;
    }
    return 1;
}
