#pragma once

#include <gio/gio.h>

#include "game/race/driver.h"
#include "store/player/store.h"

/* The player's race against the computer, one after another. Each entry is stored as it happens.
 * The player has seat 0. Pause and hold here, so that both carry over to a race still being dealt.
 *
 * :dealing while a deal outlasts the clock's patience
 * ::race-changed () when there is another race and driver
 * ::failed (const char *message) when a board could not be dealt, and the race before it stays;
 * or when the stored race is damaged
 *
 * Starting and leaving append entries, so a race's handlers cannot call them. */
#define LLK_TYPE_COMPUTER_RACE (llk_computer_race_get_type())
G_DECLARE_FINAL_TYPE(LlkComputerRace, llk_computer_race, LLK, COMPUTER_RACE, GObject)

/* It reads nothing until it is asked to. Every deal and rival follows from the seed. */
LlkComputerRace *llk_computer_race_new(GSettings *settings, LlkStore *store, const LlkClock *clock,
                                       guint64 seed);

/* Brings back the stored race, paused, unless the player was done with it. Returns whether there
 * is a race now. */
gboolean llk_computer_race_resume(LlkComputerRace *self);

/* A new deal with the remembered choices, which is also the rematch. It leaves the race before. */
void llk_computer_race_start(LlkComputerRace *self);

/* Ends the race, and ranks those still playing by pairs left. It stays, to show its result. */
void llk_computer_race_leave(LlkComputerRace *self);

void llk_computer_race_set_paused(LlkComputerRace *self, gboolean paused);
void llk_computer_race_set_held(LlkComputerRace *self, gboolean held);

/* Both are NULL before the first race. */
LlkRace *llk_computer_race_get_race(LlkComputerRace *self);
LlkRaceDriver *llk_computer_race_get_driver(LlkComputerRace *self);
gboolean llk_computer_race_is_dealing(LlkComputerRace *self);
