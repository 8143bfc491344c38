#pragma once

#include "core/field.h"
#include "core/meter.h"
#include "core/random.h"

/* A local search that mends a plan until it clears its field. It finds orders on boards far too
 * large to search through, but cannot show that there is none. */
typedef struct {
    LlkField start;
    LlkPlan plan; /* at first any matches, each tile at most once; after a step, legal ones */
    LlkRandom *random;
    LlkMeter *meter;
    gboolean ignores_types;
    gboolean may_relocate; /* changes `start`, moving tiles that are left over to free cells */

    /* Start these at zero. */
    int n_leftovers;
    LlkTile leftovers[LLK_MAX_CELLS];
    guint32 times_freed[LLK_MAX_CELLS];
} LlkRepair;

/* Tries one change, and returns whether the plan now clears `start`. A step that the meter cuts
 * short leaves the plan alone. */
gboolean llk_deal_repair_step(LlkRepair *repair);
