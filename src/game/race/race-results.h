#pragma once

#include "game/race/pace.h"
#include "game/race/race.h"
#include "game/race/rank.h"
#include "store/player/races.h"

/* What the store keeps of the races that the player has run. */

typedef struct {
    int races;
    int wins;
} LlkRaceTally;

LlkRaceTally llk_race_results_get_tally(LlkStore *store, LlkStrength strength);
LlkRecentPace llk_race_results_get_pace(LlkStore *store); /* on pictures */
/* The `player_pace` for adding rivals to that setup. `store` may be NULL. */
int llk_race_results_get_pace_to_match(LlkStore *store, const LlkRaceSetup *setup);

/* What a race has brought the player. */
typedef struct {
    char id[LLK_GAME_ID_SIZE]; /* among the kept races */
    LlkRaceRank before;
    LlkRaceRank after;
} LlkRaceOutcome;

/* Each enters the own seat's result, once it is done. A race left before its first match is none.
 * Only a fair race against a ghost counts for the rank. */
void llk_race_results_add(LlkStore *store, LlkRace *race);
void llk_race_results_add_ghost(LlkStore *store, LlkRace *race, gboolean is_fair);
/* Does so for a room's race, now or when the time comes. One that is rejoined counts once. */
void llk_race_results_follow_room(LlkStore *store, LlkRace *race);

const LlkRaceOutcome *llk_race_results_get_outcome(LlkRace *race); /* NULL until it is entered */
