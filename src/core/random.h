#pragma once

#include <glib.h>

/* SplitMix64. GRand's sequence depends on an environment variable, and a seed has to give the
 * same board on every machine. Start one with (LlkRandom){seed}. */
typedef struct {
    guint64 state;
} LlkRandom;

guint64 llk_random_next(LlkRandom *random);

/* From 0 to bound - 1. */
int llk_random_below(LlkRandom *random, int bound);
