#pragma once

#include "game/race/options.h"
#include "game/race/race.h"
#include "store/player/store.h"

/* Races against the same computer rivals, one after another, and how many each seat has won. The
 * store keeps the latest series. The player has seat 0. Two people side by side have a series of
 * their own, in which the second stands for the rival. */

/* Adds the rivals of the series, if they are as many and as strong as the options ask. Otherwise it
 * adds others, and begins a new one. */
void llk_race_series_seat_rivals(LlkStore *store, LlkRaceSetup *setup,
                                 const LlkRaceOptions *options, int player_pace);
void llk_race_series_end(LlkStore *store, gboolean side_by_side);

/* Once the player is done. A race that is given up goes to the computer rival who leads, if one
 * does. */
void llk_race_series_add(LlkStore *store, LlkRace *race);

/* The wins of the player and of the best rival. */
typedef struct {
    int own;
    int rival;
    int rival_picture; /* 0 until a rival has won */
} LlkSeriesScore;

LlkSeriesScore llk_race_series_get_score(LlkStore *store, LlkRace *race);
/* Of the series that a race with these options would belong to. */
LlkSeriesScore llk_race_series_get_score_ahead(LlkStore *store, const LlkRaceOptions *options);
