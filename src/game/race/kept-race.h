#pragma once

#include "game/race/course.h"
#include "game/race/race.h"
#include "store/player/races.h"

/* A race as it stood when the player was done with it, among the latest games. */

#define LLK_NAMED_RIVALS 3

void llk_kept_race_add(LlkStore *store, LlkRace *race, LlkRaceKind kind, const char *id);

/* The names and pictures of the best placed rivals. Returns their number. */
int llk_kept_race_get_rivals(const LlkRaceResult *result, LlkSeat rivals[LLK_NAMED_RIVALS]);

LlkRaceThing llk_kept_race_get_list(const LlkRaceResult *result); /* as in LlkRaceSetup */

/* NULL unless its lines are kept, and the rules allow every one of them. Only then does it
 * set `course`. */
LlkRaceLog *llk_kept_race_load(LlkStore *store, const LlkRaceResult *result, LlkCourse **course);
