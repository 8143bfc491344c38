#pragma once

#include "game/board.h"
#include "game/stopwatch.h"
#include "store/player/games.h"

typedef enum {
    LLK_PHASE_READY, /* dealt; the clock starts with the first action */
    LLK_PHASE_PLAYING,
    LLK_PHASE_PAUSED,
    LLK_PHASE_WON,
    LLK_PHASE_LOST,
} LlkPhase;

/* A log that is being played: it gives commands their time, and tells of what they change. It has
 * no timer and no solver, and does not care who gives the commands. One that the phase does not
 * allow, or that comes after the deadline or from inside another, does nothing.
 *
 * The properties are read-only, and each has a getter below:
 *   :phase :accepts-moves :paused :concealed :started :finished :lost :can-undo :can-redo
 * :hint-shown :score :combo :pairs-left :seconds-played :time-limit :time-low :marks :used-hint
 * :penalty
 *
 * A change is told in this order: ::command, the board's signals, the properties, and then
 * ::moved or ::finished, whose handlers may give the next command.
 *
 * ::command (const LlkCommand *command) once it is in the log
 * ::hinted () when a hint is shown, or shown again
 * ::moved () when the position has changed and the game goes on
 * ::finished () */
#define LLK_TYPE_GAME (llk_game_get_type())
G_DECLARE_FINAL_TYPE(LlkGame, llk_game, LLK, GAME, GObject)

/* Takes over the log. A game that had started comes back paused. With no clock, time passes only
 * by llk_game_follow(), and the game is never paused. */
LlkGame *llk_game_new(const LlkSetup *setup, LlkLog *log, const LlkClock *clock);

/* The owner of a log that is part of something larger, and through which its commands go. */
typedef struct LlkLogKeeper LlkLogKeeper;
struct LlkLogKeeper {
    gboolean (*append)(LlkLogKeeper *keeper, const LlkCommand *command, LlkEffect *effect);
    void (*free)(LlkLogKeeper *keeper);
};

/* Takes over the keeper in place of the log. */
LlkGame *llk_game_new_kept(const LlkSetup *setup, LlkLog *log, LlkLogKeeper *keeper,
                           const LlkClock *clock);
/* Takes the time of another watch on the same clock. */
void llk_game_follow_watch(LlkGame *self, const LlkStopwatch *watch);

const LlkSetup *llk_game_get_setup(LlkGame *self);
const LlkLog *llk_game_get_log(LlkGame *self);
LlkBoard *llk_game_get_board(LlkGame *self);
const LlkClock *llk_game_get_clock(LlkGame *self);

/* Gives the command the present time, and plays it if the rules allow. */
gboolean llk_game_play(LlkGame *self, LlkCommand command);
/* Plays a command at the time that it has, for a game that mirrors another. */
gboolean llk_game_follow(LlkGame *self, const LlkCommand *command);

/* Selects, deselects or tries a match. A tile that its trait holds is only refused, as is any
 * during a racer's penalty. Among words, a second word or meaning only moves the selection. */
void llk_game_choose(LlkGame *self, LlkSpot spot);
void llk_game_deselect(LlkGame *self);
void llk_game_undo(LlkGame *self);
void llk_game_redo(LlkGame *self);
/* After Time's Up, with no clock to beat. */
void llk_game_keep_playing(LlkGame *self);

/* Points a legal pair out, until the next action. It costs nothing: LLK_COMMAND_HINT does. */
void llk_game_show_hint(LlkGame *self, LlkPair pair);
const LlkPath *llk_game_get_hint(LlkGame *self); /* NULL when none is shown */
gboolean llk_game_is_hinted(LlkGame *self, LlkSpot spot);

void llk_game_set_paused(LlkGame *self, gboolean paused);
/* Stops play while the player cannot reach the board; it resumes by itself. */
void llk_game_set_held(LlkGame *self, gboolean held);
/* Hides the time limit, and keeps playing when that passes. It is not stored. */
void llk_game_set_relaxed(LlkGame *self, gboolean relaxed);
/* Hides the faces and takes no choices, while the clock runs on. */
void llk_game_set_concealed(LlkGame *self, gboolean concealed);
/* What other games have left on this deal. */
void llk_game_set_marks(LlkGame *self, LlkDealMarks marks);

/* Samples the clock. Call it when a second of play ends, as LlkTicker does. */
void llk_game_tick(LlkGame *self);

LlkPhase llk_game_get_phase(LlkGame *self);
gboolean llk_game_accepts_moves(LlkGame *self);
gboolean llk_game_is_paused_by_player(LlkGame *self);
gboolean llk_game_is_concealed(LlkGame *self);
/* The seconds, rounded up, that a racer has yet to wait after a mistake. */
int llk_game_get_penalty(LlkGame *self);
/* With this game's own assistance. */
LlkDealMarks llk_game_get_marks(LlkGame *self);
gint64 llk_game_get_elapsed_ms(LlkGame *self);  /* to the moment */
int llk_game_get_seconds_played(LlkGame *self); /* at the last tick */

/* These follow from the above. */
const LlkPosition *llk_game_get_deal(LlkGame *self);
const LlkPosition *llk_game_get_position(LlkGame *self);
const LlkScore *llk_game_get_score(LlkGame *self);
int llk_game_get_pairs_left(LlkGame *self);
int llk_game_get_time_limit(LlkGame *self);   /* with the seconds earned; 0 when untimed */
int llk_game_get_seconds_left(LlkGame *self); /* 0 when untimed */
gboolean llk_game_is_time_low(LlkGame *self);
gboolean llk_game_is_started(LlkGame *self);
gboolean llk_game_is_finished(LlkGame *self);
gboolean llk_game_is_in_progress(LlkGame *self);
gboolean llk_game_used_hint(LlkGame *self);
gboolean llk_game_can_undo(LlkGame *self);
gboolean llk_game_can_redo(LlkGame *self);
