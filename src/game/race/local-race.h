#pragma once

#include <gio/gio.h>

#include "game/race/driver.h"
#include "game/race/ghost.h"
#include "game/race/sides.h"

/* The store keeps one race against each. */
typedef enum {
    LLK_AGAINST_COMPUTER,
    LLK_AGAINST_GHOST,
    LLK_AGAINST_NEIGHBOUR, /* two people, side by side */
} LlkOpponent;

/* The race that is played on this machine alone, one after another. The player has seat 0, and a
 * neighbour seat 1. Each entry is stored as it happens. Pause and hold here, so that both reach a
 * race still being dealt.
 *
 * :dealing while a deal outlasts the clock's patience
 * ::race-changed () when there is another race and driver, or none
 * ::failed (const char *message) when a board could not be dealt, or the stored race is damaged
 *
 * Starting and ending append entries, so a race's handlers cannot call them. */
#define LLK_TYPE_LOCAL_RACE (llk_local_race_get_type())
G_DECLARE_FINAL_TYPE(LlkLocalRace, llk_local_race, LLK, LOCAL_RACE, GObject)

/* It reads nothing until it is asked to. Every deal and rival follows from the seed. */
LlkLocalRace *llk_local_race_new(GSettings *settings, LlkStore *store, const LlkClock *clock,
                                 guint64 seed);

/* Whether the stored race against that opponent has got past its count. */
gboolean llk_local_race_is_under_way(LlkStore *store, LlkOpponent opponent);

/* Turns to that opponent, and brings back the stored race, paused; after a finished one against a
 * ghost, its rematch. Returns whether there is a race now, or one being dealt. */
gboolean llk_local_race_resume(LlkLocalRace *self, LlkOpponent opponent);

/* Against the computer, with the remembered choices, and the last rivals if they suit those. It
 * ends the race before, once it has a board. */
void llk_local_race_deal(LlkLocalRace *self, gboolean paused);
/* The same for two people, whose series goes on. */
void llk_local_race_deal_side_by_side(LlkLocalRace *self, gboolean paused);
/* Takes over the challenge. If a race against the same one is under way, that stays instead. */
void llk_local_race_challenge(LlkLocalRace *self, LlkChallenge *challenge, LlkGhostOrigin origin);
void llk_local_race_rematch(LlkLocalRace *self);
/* As dealing, but from a score of nil: against other rivals, or paused for two other people. */
void llk_local_race_begin_series(LlkLocalRace *self);

/* Ranks those still playing by pairs left. The race stays, to show its result. */
void llk_local_race_end(LlkLocalRace *self);

void llk_local_race_set_paused(LlkLocalRace *self, gboolean paused);
void llk_local_race_set_held(LlkLocalRace *self, gboolean held);

/* They hold for the races to come, and a race that has not got past its count is seated anew by
 * them and by the settings. A stored race brings its own. */
void llk_local_race_set_sides(LlkLocalRace *self, LlkSides sides);
LlkSides llk_local_race_get_sides(LlkLocalRace *self);

LlkOpponent llk_local_race_get_opponent(LlkLocalRace *self);
/* These three are NULL while there is no race. */
LlkRace *llk_local_race_get_race(LlkLocalRace *self);
LlkRaceDriver *llk_local_race_get_driver(LlkLocalRace *self);
LlkRaceDriver *llk_local_race_get_driver_of(LlkLocalRace *self, int seat); /* a person's */
gboolean llk_local_race_is_dealing(LlkLocalRace *self);

const LlkChallenge *llk_local_race_get_challenge(LlkLocalRace *self); /* NULL without a ghost */
LlkGhostOrigin llk_local_race_get_origin(LlkLocalRace *self);
/* What the player knew of a ghost's deal before this race, for a challenge in reply. */
LlkHelp llk_local_race_get_own_help(LlkLocalRace *self);
