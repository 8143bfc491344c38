#pragma once

#include "game/race/options.h"
#include "game/race/race.h"
#include "store/player/store.h"

/* Races against the same computer rivals, one after another, and how many each seat has won. The
 * store keeps the latest series. The player has seat 0. */

/* Adds the rivals of the series, if they are as many and as strong as the options ask. Otherwise it
 * adds others, and begins a new one. */
void llk_race_series_seat_rivals(LlkStore *store, LlkRaceSetup *setup,
                                 const LlkRaceOptions *options, int player_pace);
void llk_race_series_end(LlkStore *store);

/* Gives the racers their wins so far. */
void llk_race_series_show(LlkStore *store, LlkRace *race);
/* Once the player is done. A race that is given up goes to the rival who leads, if one does. */
void llk_race_series_add(LlkStore *store, LlkRace *race);

/* Of the series that these options would go on with: the player's wins, and the best rival's.
 * FALSE if there is none, or nobody has won yet. */
gboolean llk_race_series_get_score(LlkStore *store, const LlkRaceOptions *options, int *own,
                                   int *rival);
