#pragma once

#include "game/game.h"
#include "game/race/race-log.h"

#define LLK_WARNING_MS 1500

typedef enum {
    LLK_RACER_WAITING, /* for the count, or for another's head start */
    LLK_RACER_RACING,
    LLK_RACER_FINISHED, /* by the referee's word, once its place is final */
    LLK_RACER_RETIRED,  /* or removed */
} LlkRacerState;

/* How one seat stands, for a view to watch. Only its race changes it.
 *
 * The properties are read-only, and each has a getter below:
 *   :state :countdown :place :pairs-left :shielded :blindfolded :immune :threat
 *   :tray, whose value only tells that the tray or the marks have changed */
#define LLK_TYPE_RACER (llk_racer_get_type())
G_DECLARE_FINAL_TYPE(LlkRacer, llk_racer, LLK, RACER, GObject)

int llk_racer_get_number(LlkRacer *self);
const LlkSeat *llk_racer_get_seat(LlkRacer *self);

/* The player's own game takes llk_game_choose() as any other does. The race conceals it during the
 * count, under a Blindfold, for a moment after a Mirror or an Obstacle, and once it has retired.
 * Pause the race, not the game. */
LlkGame *llk_racer_get_game(LlkRacer *self);

LlkRacerState llk_racer_get_state(LlkRacer *self);
/* Seconds to its start, which are more than 3 behind a head start. */
int llk_racer_get_countdown(LlkRacer *self);
gboolean llk_racer_is_done(LlkRacer *self);    /* finished or retired */
gboolean llk_racer_is_removed(LlkRacer *self); /* by a room's host: it is shown nowhere */
gboolean llk_racer_has_stake(LlkRacer *self);  /* has matched, and is not done */
int llk_racer_get_place(LlkRacer *self);       /* from 1, and never shared */
int llk_racer_get_pairs_left(LlkRacer *self);
int llk_racer_get_best_combo(LlkRacer *self);
gint64 llk_racer_get_finish_ms(LlkRacer *self); /* when it cleared its board, or -1 */

LlkItem llk_racer_get_item(LlkRacer *self, int slot);
LlkItem llk_racer_get_mark(LlkRacer *self, LlkCell cell); /* what matching such a tile earns */
gboolean llk_racer_is_shielded(LlkRacer *self);
gboolean llk_racer_is_blindfolded(LlkRacer *self);
gboolean llk_racer_is_immune(LlkRacer *self);
LlkItem llk_racer_get_threat(LlkRacer *self); /* the attack that it is being warned of */

/* For the race. `clock` is NULL unless the seat is played with llk_game_choose(). */
LlkRacer *llk_racer_new(LlkRaceLog *log, int seat, const LlkClock *clock);
/* What the command that its game is telling of did to the race. */
LlkRaceEffect llk_racer_get_last_effect(LlkRacer *self);
void llk_racer_follow_watch(LlkRacer *self, const LlkStopwatch *watch);
/* Conceals or shows the game as the time asks, and notifies. */
void llk_racer_update(LlkRacer *self);
gint64 llk_racer_get_next_change_ms(LlkRacer *self);
