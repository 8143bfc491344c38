#pragma once

#include <gio/gio.h>

#include "game/ghost/ghost.h"
#include "game/race/driver.h"

typedef enum {
    LLK_GHOST_OWN,
    LLK_GHOST_FRIEND,
} LlkGhostOrigin;

/* The player's race against a ghost, one after another. Each entry is stored as it happens, and the
 * deal is marked as played once its faces have been shown.
 *
 * ::race-changed () when there is another race and driver
 * ::failed (const char *message) when the stored race is damaged
 *
 * Ending appends entries, so a race's handlers cannot call it. */
#define LLK_TYPE_GHOST_RACE (llk_ghost_race_get_type())
G_DECLARE_FINAL_TYPE(LlkGhostRace, llk_ghost_race, LLK, GHOST_RACE, GObject)

/* It reads nothing until it is asked to. */
LlkGhostRace *llk_ghost_race_new(GSettings *settings, LlkStore *store, const LlkClock *clock);

/* Brings back the stored race, paused; after a finished one, its rematch. Returns whether there is
 * a race now. */
gboolean llk_ghost_race_resume(LlkGhostRace *self);

/* Takes over the challenge. If a race against the same one is under way, that stays instead. */
void llk_ghost_race_start(LlkGhostRace *self, LlkChallenge *challenge, LlkGhostOrigin origin);
void llk_ghost_race_rematch(LlkGhostRace *self);

/* Ranks the two by pairs left. The race stays, to show its result. */
void llk_ghost_race_end(LlkGhostRace *self);

void llk_ghost_race_set_paused(LlkGhostRace *self, gboolean paused);
void llk_ghost_race_set_held(LlkGhostRace *self, gboolean held);

/* These three are NULL before the first race. */
LlkRace *llk_ghost_race_get_race(LlkGhostRace *self);
LlkRaceDriver *llk_ghost_race_get_driver(LlkGhostRace *self);
const LlkChallenge *llk_ghost_race_get_challenge(LlkGhostRace *self);
LlkGhostOrigin llk_ghost_race_get_origin(LlkGhostRace *self);

/* What the player knew of the deal before this race, for a challenge in reply. */
LlkHelp llk_ghost_race_get_own_help(LlkGhostRace *self);
