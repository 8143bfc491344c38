#pragma once

#include "core/dead-ends.h"
#include "core/field.h"
#include "core/meter.h"
#include "core/random.h"

/* What the two exhaustive searches share. Each call starts afresh in a new random order, and runs
 * until it decides or the meter stops it. */
typedef struct {
    LlkField field;
    LlkTrail trail;
    LlkPlan plan; /* the moves that led to `field`; after a win, the solution */
    LlkMeter *meter;
    LlkRandom *random;
    LlkDeadEnds *dead_ends; /* made when first needed */

    /* How often and how lately pairing each tile has lost, kept across restarts. */
    guint64 blame[LLK_MAX_CELLS];
    guint64 blame_step;

    /* The tiles of each type that is present: group g is tiles[starts[g]] to before the next. */
    int n_groups;
    int starts[G_MAXUINT8 + 2];
    LlkTile tiles[LLK_MAX_CELLS];
} LlkSearch;

LlkSearch *llk_search_new(const LlkField *field, LlkMeter *meter, LlkRandom *random);
void llk_search_free(LlkSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkSearch, llk_search_free)

typedef struct {
    int footprints;
    int moves;
} LlkSearchMark;

LlkSearchMark llk_search_mark(const LlkSearch *search);
void llk_search_play(LlkSearch *search, LlkMatch match);
void llk_search_rewind(LlkSearch *search, LlkSearchMark mark);

/* For the slide rule `none`, and for all others. */
LlkVerdict llk_search_still(LlkSearch *search);
LlkVerdict llk_search_sliding(LlkSearch *search);
