#pragma once

#include "player-model.h"
#include "store/levels/levels.h"

/* The rule that turns simulated play into a level's times, as docs/levels.md states it. */

typedef struct {
    int limit;
    int two_stars;
    int three_stars;
} Times;

/* A level with a tip. The last level's tip is a farewell, and brings in nothing. */
gboolean curve_is_introduction(const LlkLevel *level);

Times curve_times(const LlkLevel *level, const Sample *sample);
