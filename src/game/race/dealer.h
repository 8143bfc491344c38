#pragma once

#include "game/job.h"
#include "game/race/options.h"

/* A setup with its board and marks, and no seats yet, whatever `thing` is. The same arguments give
 * the same one. It searches, so the main thread uses the function below. */
LlkRaceSetup *llk_race_dealer_deal(const LlkRaceOptions *options, guint64 seed, GError **error);

/* Deals as an LlkJob in `slot`. `dealt` may add seats to `setup`, but does not own it. It gets
 * either that or a translated error. `store` has the options' thing, and may be NULL. */
typedef void (*LlkRaceDealt)(gpointer owner, LlkRaceSetup *setup, const GError *error);
void llk_race_dealer_start(const LlkRaceOptions *options, LlkStore *store, guint64 seed,
                           LlkJob **slot, LlkRaceDealt dealt, gpointer owner);
/* The same from a plan, which it takes over. With NULL it deals the options' usual board. */
void llk_race_dealer_start_plan(const LlkRaceOptions *options, LlkRacePlan *plan, guint64 seed,
                                LlkJob **slot, LlkRaceDealt dealt, gpointer owner);
