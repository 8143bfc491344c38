/* Which game follows from what the player asks for. */
#include "game/session-private.h"

static LlkDealRequest *find_renewal(LlkSession *self, LlkGame *game, LlkOccasion occasion)
{
    const LlkMode *mode = llk_mode_of(game);
    const LlkSetup *setup = llk_game_get_setup(game);
    LlkDealRequest *request =
        mode->renew != NULL ? mode->renew(&self->context, game, occasion) : NULL;

    if (request == NULL && !llk_game_is_started(game) &&
        setup->relaxed != llk_session_should_relax(self, setup))
        return llk_deal_request_again(game);
    return request;
}

void llk_session_enter_mode(LlkSession *self, const LlkMode *mode, LlkOccasion occasion)
{
    LlkGame *game = llk_saved_games_get_current(self->games, mode);
    LlkDealRequest *request = NULL;

    if (mode->deal_first == NULL && (game == NULL || llk_game_is_finished(game))) {
        mode = llk_modes[0];
        game = llk_saved_games_get_current(self->games, mode);
    }
    if (game == NULL)
        request = mode->deal_first(&self->context);
    else if (llk_game_is_finished(game))
        request = llk_mode_deal_following(&self->context, game);
    else
        request = find_renewal(self, game, occasion);

    if (request != NULL)
        llk_session_deal(self, request, LLK_DISPLACED_IS_CONTINUED);
    else if (game != self->game || mode != self->mode)
        llk_session_put_on_table(self, game, LLK_DISPLACED_GOES_FIRST);
}

const char *llk_session_find_chooser(LlkSession *self, const LlkMode *mode)
{
    g_return_val_if_fail(LLK_IS_SESSION(self), NULL);

    LlkGame *game = llk_saved_games_get_current(self->games, mode);
    const gboolean resumes = game != NULL && !llk_game_is_finished(game) &&
                             (mode != self->mode || mode->deal_first == NULL);

    return resumes || mode->deals_unasked ? NULL : mode->chooser;
}

void llk_session_switch_mode(LlkSession *self, const LlkMode *mode)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    llk_job_cancel(&self->dealing);
    self->just_replaced = FALSE;
    if (!mode->has_own_page) {
        llk_session_enter_mode(self, mode, LLK_OCCASION_RETURN);
    } else if (mode != self->mode) {
        llk_session_give_way(self, mode);
    }
    llk_session_notify_changes(self);
}

void llk_session_play(LlkSession *self, LlkDealRequest *request)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    llk_session_deal(self, request, LLK_DISPLACED_GOES_FIRST);
}

int llk_session_get_round_at_stake(LlkSession *self)
{
    const int rounds = llk_mode_count_rounds_won(self->game);

    return rounds > 0 ? rounds + 1 : 0;
}

void llk_session_new_game(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    LlkGame *home = llk_mode_of(self->game)->deal_first == NULL
                        ? llk_saved_games_get_current(self->games, llk_modes[0])
                        : NULL;

    llk_job_cancel(&self->dealing);
    /* A mode that cannot deal leads home, but not over a game that the player cannot see. */
    if (home != NULL && llk_game_is_worth_keeping(home)) {
        llk_session_offer_way_back(self);
        llk_session_enter_mode(self, llk_modes[0], LLK_OCCASION_RETURN);
    } else {
        llk_session_play(self, llk_mode_deal_new(&self->context, self->game));
    }
}

void llk_session_restart(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    llk_session_deal(self, llk_mode_deal_restart(&self->context, self->game),
                     LLK_DISPLACED_IS_CONTINUED);
}

void llk_session_advance(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    if (llk_game_is_finished(self->game))
        llk_session_switch_mode(self, llk_mode_of(self->game));
}

void llk_session_renew(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    if (self->mode->has_own_page || llk_session_is_dealing(self) ||
        llk_game_is_finished(self->game))
        return;

    LlkDealRequest *request = find_renewal(self, self->game, LLK_OCCASION_CHANGE);
    if (request != NULL)
        llk_session_deal(self, request, LLK_DISPLACED_IS_CONTINUED);
}

void llk_session_take_back(LlkSession *self)
{
    g_return_if_fail(LLK_IS_SESSION(self));

    LlkGame *game = llk_saved_games_get_previous(self->games);

    llk_job_cancel(&self->dealing);
    if (game != NULL)
        llk_session_put_on_table(self, game, LLK_DISPLACED_GOES_LAST);
    self->just_replaced = FALSE;
    /* A lost game comes back as it is, to be played on without the clock. */
    if (llk_game_get_phase(self->game) == LLK_PHASE_WON)
        llk_session_advance(self);
    llk_session_notify_changes(self);
}
