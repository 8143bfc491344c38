#pragma once

#include "game/race/race.h"

/* The author of one seat's commands, a person's clicks aside. It lands attacks and gives free
 * shuffles, and in a computer's seat it plays. Its driver has the timer, and outlives it. */
typedef struct LlkRunner LlkRunner;

/* `driver` is a GObject. `reschedule` tells it that a search has ended. */
LlkRunner *llk_runner_new(LlkRace *race, int seat, gpointer driver,
                          void (*reschedule)(gpointer driver));
void llk_runner_free(LlkRunner *runner);

gint64 llk_runner_get_due_ms(LlkRunner *runner); /* or LLK_NEVER */
/* Gives at most one command, if one is due. */
void llk_runner_run(LlkRunner *runner);

/* `target` is for an attack, and may be LLK_NO_SEAT. */
gboolean llk_runner_can_use(LlkRunner *runner, int slot, int target);
gboolean llk_runner_use(LlkRunner *runner, int slot, int target);
