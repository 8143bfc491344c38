#pragma once

#include "game/race/race.h"

/* For each entry of a race that was dealt from `thing`. The first match that a person makes uses up
 * the words' turn, so a race that nobody played costs none. Returns whether this entry did that. */
gboolean llk_race_turn_hear(const LlkRaceThing *thing, LlkStore *store, LlkRace *race,
                            const LlkEntry *entry);
