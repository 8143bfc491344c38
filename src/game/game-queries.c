/* What follows from a game's log, phase and clock. */
#include "game/game.h"

#define LOW_TIME_SECONDS 20

const LlkPosition *llk_game_get_deal(LlkGame *self)
{
    return &llk_log_deal(llk_game_get_log(self))->position;
}

const LlkPosition *llk_game_get_position(LlkGame *self)
{
    return llk_log_position(llk_game_get_log(self));
}

const LlkScore *llk_game_get_score(LlkGame *self)
{
    return llk_log_score(llk_game_get_log(self));
}

int llk_game_get_pairs_left(LlkGame *self)
{
    return llk_log_pairs_left(llk_game_get_log(self));
}

int llk_game_get_time_limit(LlkGame *self)
{
    const LlkLog *log = llk_game_get_log(self);

    return llk_log_has(log, LLK_COMMAND_KEEP_PLAYING) ? 0 : llk_log_time_limit(log);
}

/* Whole seconds played and left always add up to the limit. */
int llk_game_get_seconds_left(LlkGame *self)
{
    return MAX(llk_game_get_time_limit(self) - llk_game_get_seconds_played(self), 0);
}

gboolean llk_game_is_time_low(LlkGame *self)
{
    const int limit = llk_game_get_time_limit(self);

    return limit > 0 && llk_game_get_seconds_left(self) <= MIN(LOW_TIME_SECONDS, limit / 3);
}

gboolean llk_game_is_started(LlkGame *self)
{
    return llk_log_is_started(llk_game_get_log(self));
}

gboolean llk_game_is_finished(LlkGame *self)
{
    return llk_log_is_won(llk_game_get_log(self)) || llk_log_is_lost(llk_game_get_log(self));
}

gboolean llk_game_is_in_progress(LlkGame *self)
{
    return llk_game_is_started(self) && !llk_game_is_finished(self);
}

gboolean llk_game_used_hint(LlkGame *self)
{
    return llk_log_has(llk_game_get_log(self), LLK_COMMAND_HINT);
}

gboolean llk_game_can_undo(LlkGame *self)
{
    return llk_game_accepts_moves(self) &&
           llk_history_undo_index(llk_log_history(llk_game_get_log(self))) >= 0;
}

gboolean llk_game_can_redo(LlkGame *self)
{
    return llk_game_accepts_moves(self) &&
           llk_history_redo_index(llk_log_history(llk_game_get_log(self))) >= 0;
}

gboolean llk_game_is_hinted(LlkGame *self, LlkSpot spot)
{
    const LlkPath *hint = llk_game_get_hint(self);

    return hint != NULL &&
           llk_pair_has((LlkPair){hint->points[0], hint->points[hint->n_points - 1]}, spot);
}
