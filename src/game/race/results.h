#pragma once

#include "game/race/pace.h"
#include "game/race/race.h"
#include "store/player/store.h"

/* What the store keeps of races against the computer. */

typedef struct {
    int races;
    int wins;
} LlkRaceTally;

LlkRaceTally llk_race_results_get_tally(LlkStore *store, LlkStrength strength);
LlkRecentPace llk_race_results_get_pace(LlkStore *store); /* on pictures */
/* The `player_pace` for adding rivals to that setup. `store` may be NULL. */
int llk_race_results_get_pace_to_match(LlkStore *store, const LlkRaceSetup *setup);

/* Counts the own seat's result, once it is done. A race left before its first match is none. */
void llk_race_results_add(LlkStore *store, LlkRace *race);
