#pragma once

#include <gio/gio.h>

#include "game/job.h"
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

/* A setup with its board and marks, and no seats yet, whatever `thing` is. The same arguments give
 * the same one. It searches, so the main thread uses the function below. */
LlkRaceSetup *llk_race_options_deal(const LlkRaceOptions *options, guint64 seed, GError **error);

/* Deals as an LlkJob in `slot`. `dealt` may add seats to `setup`, but does not own it. It gets
 * either that or a translated error. `store` has the options' thing, and may be NULL. */
typedef void (*LlkRaceDealt)(gpointer owner, LlkRaceSetup *setup, const GError *error);
void llk_race_options_start_deal(const LlkRaceOptions *options, LlkStore *store, guint64 seed,
                                 LlkJob **slot, LlkRaceDealt dealt, gpointer owner);
/* The same from a plan, which it takes over. With NULL it deals the options' usual board. */
void llk_race_options_start_plan(const LlkRaceOptions *options, LlkRacePlan *plan, guint64 seed,
                                 LlkJob **slot, LlkRaceDealt dealt, gpointer owner);
