#pragma once

#include <gio/gio.h>

#include "game/race/setup.h"
#include "game/race/thing.h"
#include "game/shapes.h"

/* The remembered choices. */
typedef struct {
    int rivals;
    LlkStrength strength;
    gboolean items;
    gboolean special_tiles; /* not on a thing, which is raced on as it is */
    gboolean is_custom;     /* `board`, rather than a random Journey shape */
    gboolean for_half;      /* of a window: a small board stands for the Journey shape */
    LlkFreeChoice board;
    /* In place of either, while it can be raced on. The settings give only its id; a room's options
     * have its kind and its title. */
    LlkRaceThing thing;
} LlkRaceOptions;

LlkRaceOptions llk_race_options_read(GSettings *settings);

/* The person at this machine, from player-name and player-picture. */
LlkSeat llk_race_options_read_player(GSettings *settings);
