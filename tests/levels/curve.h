#pragma once

#include "player-model.h"
#include "store/levels/levels.h"

/* The rule that turns simulated play into a level's times, from docs/maintaining/levels.md. */

typedef struct {
    int limit;
    int two_stars;
    int three_stars;
} Times;

/* What a level is made of: a bit for each trait, and these. */
enum {
    IDEA_STONES = 1 << LLK_N_TRAITS,
    IDEA_SLIDING = IDEA_STONES << 1,
};

guint curve_get_ideas(const LlkLevel *level);
/* How many of its slide rule, stones and special tiles no earlier level has. */
int curve_count_firsts(const LlkLevel *level);

/* A small level that teaches one thing: a rule of the line, or one such first. */
gboolean curve_is_introduction(const LlkLevel *level);

Times curve_times(const LlkLevel *level, const Sample *sample);
