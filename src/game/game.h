#pragma once

#include "core/solver.h"
#include "game/board.h"
#include "game/clock.h"
#include "store/player/saved-game.h"

typedef enum {
    LLK_PHASE_READY, /* dealt; the clock starts with the first action */
    LLK_PHASE_PLAYING,
    LLK_PHASE_PAUSED,
    LLK_PHASE_WON,
    LLK_PHASE_LOST,
} LlkPhase;

typedef enum {
    LLK_EVENT_STARTED,
    LLK_EVENT_HINTED,
    LLK_EVENT_SHUFFLED,
    LLK_EVENT_AUTO_SHUFFLED,
    LLK_EVENT_CANNOT_SHUFFLE, /* stones leave no winnable arrangement at all */
    LLK_EVENT_UNDONE,
    LLK_EVENT_REDONE,
    LLK_EVENT_TIME_LOW,
    LLK_EVENT_FINISHED,
} LlkEvent;

/* One board played against a clock, in any mode. An action that the phase does not allow, or that
 * comes after the deadline or from inside another action, does nothing.
 *
 * ::changed () when anything but the passing of time changed
 * ::ticked () at each whole second of play
 * ::event (LlkEvent event) before the ::changed that it belongs to
 * ::save-needed () */
#define LLK_TYPE_GAME (llk_game_get_type())
G_DECLARE_FINAL_TYPE(LlkGame, llk_game, LLK, GAME, GObject)

/* A game that had started comes back paused. */
LlkGame *llk_game_new(const LlkSavedGame *saved, const LlkClock *clock);

/* Borrows from the game: good until its next change. */
LlkSavedGame llk_game_peek(LlkGame *self);

LlkBoard *llk_game_get_board(LlkGame *self);
const LlkSetup *llk_game_get_setup(LlkGame *self);
const LlkScore *llk_game_get_score(LlkGame *self);
const LlkPosition *llk_game_get_deal(LlkGame *self);
const LlkPath *llk_game_get_hint(LlkGame *self); /* NULL when none is shown */
gboolean llk_game_is_hinted(LlkGame *self, LlkSpot spot);

LlkPhase llk_game_get_phase(LlkGame *self);
gboolean llk_game_is_started(LlkGame *self);
gboolean llk_game_is_finished(LlkGame *self);
gboolean llk_game_is_in_progress(LlkGame *self);
gboolean llk_game_accepts_moves(LlkGame *self);
gboolean llk_game_is_paused_by_player(LlkGame *self);

/* Whole seconds played and left always add up to the limit. */
gint64 llk_game_get_elapsed_ms(LlkGame *self);
int llk_game_get_seconds_played(LlkGame *self);
int llk_game_get_seconds_left(LlkGame *self); /* 0 when untimed */
gboolean llk_game_is_time_low(LlkGame *self);

LlkVerdict llk_game_get_verdict(LlkGame *self);
gboolean llk_game_is_thinking(LlkGame *self);
gboolean llk_game_is_verdict_pending(LlkGame *self); /* thinking about this very position */
gboolean llk_game_can_undo(LlkGame *self);
gboolean llk_game_can_redo(LlkGame *self);
gboolean llk_game_can_rewind(LlkGame *self);

void llk_game_choose(LlkGame *self, LlkSpot spot);
void llk_game_deselect(LlkGame *self);
void llk_game_hint(LlkGame *self);
void llk_game_auto_remove(LlkGame *self);
void llk_game_shuffle(LlkGame *self);
void llk_game_undo(LlkGame *self);
void llk_game_redo(LlkGame *self);
/* Back to the last winnable position, at the cost of one undo. */
void llk_game_rewind(LlkGame *self);
/* Shuffles a board that came with no legal pair, without starting the clock. */
void llk_game_unstick(LlkGame *self);

void llk_game_set_paused(LlkGame *self, gboolean paused);
/* Stops play while the player cannot reach the board; it resumes by itself. */
void llk_game_set_held(LlkGame *self, gboolean held);
/* Pauses a game in progress as of its last tick, with no ::changed: it is leaving the view. */
void llk_game_put_away(LlkGame *self);

/* Samples the clock. The game's own timer calls it. */
void llk_game_tick(LlkGame *self);
