#pragma once

#include "game/race/options.h"

/* Races on default boards, one after another, through the game's own driver and referee. The player
 * is simulated too: a computer seat at `pace`, whose races teach the matched strength. */
typedef struct {
    int pace;
    int rivals;
    LlkStrength strength;
    gboolean items;
} Series;

/* The percentage that the player wins. A matched series first plays five races that do not count.
 */
double series_play(const Series *series, int races);
