#pragma once

#include "game/race/driver.h"

/* Races on a clock that the test turns. Searches are always waited for. */
extern const LlkClock track_clock;

void track_turn_clock(gint64 ms);

/* Runs the driver at each moment that it asks for, up to that race time or until it has none. */
void track_run_until(LlkRaceDriver *driver, gint64 time_ms);

/* People on a row of eight neighbouring pairs, types 1 to 8, of which the first carry `items`
 * (ended by LLK_ITEM_NONE). */
LlkRaceSetup *track_new_row(int n_seats, const LlkItem *items);

/* Appends an entry's text, which must be well formed, and says whether the race took it. */
gboolean track_append(LlkRace *race, const char *text);

/* Clicks the plainest pair. */
void track_click_a_pair(LlkRace *race);

/* Another copy, made from nothing but the texts of the setup and the entries. */
LlkRace *track_copy(LlkRace *race);
void track_assert_same(LlkRace *a, LlkRace *b);

/* A store's, which has only files in it. */
void track_remove_folder(const char *folder);
