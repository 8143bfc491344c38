#pragma once

#include "game/clock.h"

/* Time of play. It moves only when it is sampled, so nothing happens in the middle of an action. */
typedef struct {
    const LlkClock *clock; /* NULL for one that is only ever set */
    gboolean running;
    gint64 elapsed_ms; /* as of the last sample */
    gint64 sampled_at_ms;
} LlkStopwatch;

/* What a sample would give now. */
gint64 llk_stopwatch_peek(const LlkStopwatch *watch, gint64 limit_ms);
void llk_stopwatch_sample(LlkStopwatch *watch, gint64 limit_ms);
