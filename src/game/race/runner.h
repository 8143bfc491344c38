#pragma once

#include "game/race/race.h"
#include "game/race/source.h"

/* The source that lands a seat's attacks and gives its free shuffles. In a computer's seat it also
 * plays. `driver` is a GObject that outlives it, and `reschedule` says that a search has ended. */
LlkSource *llk_runner_new(LlkRace *race, int seat, gpointer driver,
                          void (*reschedule)(gpointer driver));

/* A seat that is heard from afar goes by the time up to which it has been heard, and its attacks
 * wait for this. It does nothing unless the seat is being warned of one. */
void llk_runner_land(LlkSource *source);

/* `target` is for an attack, and may be LLK_NO_SEAT. */
gboolean llk_runner_can_use(LlkSource *source, int slot, int target);
gboolean llk_runner_use(LlkSource *source, int slot, int target);
