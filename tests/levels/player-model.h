#pragma once

#include "core/position.h"

/* A simulated player, as docs/maintaining/levels.md describes it. No real player was measured. */

/* A player's times are the ordinary player's, multiplied by a pace. */
#define PACE_QUICK 0.7
#define PACE_ORDINARY 1.0
#define PACE_RELAXED 1.5

typedef struct {
    GArray *seconds; /* of double: the ordinary player's time for each deal, ascending */
    double mean_shuffles;
    double mean_seconds_earned;   /* by the firecrackers that came up in time, unsought */
    double share_dropping_traits; /* of the deals: those in which a shuffle had to */
} Sample;

/* Plays `deals` seeded deals to the end, with no time limit. */
Sample *sample_new(const LlkPosition *layout, int types, int deals);

/* The board that the model is calibrated on: 7 by 12, with 20 types. */
Sample *sample_new_classic(int deals);

void sample_free(Sample *sample);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sample, sample_free)

double sample_percentile(const Sample *sample, int percent);

/* The share of the deals, 0 to 1, that a player of this pace clears within `seconds` and those
 * that firecrackers earn on average. */
double sample_share_within(const Sample *sample, double pace, int seconds);
