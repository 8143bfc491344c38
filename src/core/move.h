#pragma once

#include "core/path.h"
#include "core/slide.h"

typedef enum {
    LLK_MOVE_LEGAL,
    LLK_MOVE_NOT_A_TILE,
    LLK_MOVE_SAME_TILE,
    LLK_MOVE_HELD, /* by ice, a cloud or a padlock */
    LLK_MOVE_DIFFERENT_TYPES,
    LLK_MOVE_NO_PATH,
} LlkMoveResult;

/* The tiles that became plain, where they stood before the board settled, and what held each. */
typedef struct {
    int count;
    struct LlkFreedTile {
        LlkSpot spot;
        LlkTrait trait;
    } items[LLK_MAX_CELLS];
} LlkFreed;

/* What a legal move did, for whoever shows it. */
typedef struct {
    LlkPair pair;
    LlkCell type;
    LlkTrait traits[2]; /* of the pair's first and second tile */
    LlkPath path;
    LlkFreed freed;
    LlkShifts shifts;
} LlkOutcome;

static inline int llk_count_freed(const LlkOutcome *outcome, LlkTrait trait)
{
    int count = 0;

    for (int i = 0; i < outcome->freed.count; i++)
        count += outcome->freed.items[i].trait == trait;
    return count;
}

/* The one way to play: removes the pair and settles, or leaves the position alone and says why.
 * Any spots may be passed. `outcome` may be NULL. */
LlkMoveResult llk_move_play(LlkPosition *position, LlkPair pair, LlkOutcome *outcome);

/* What a move does once it is known to be legal, for a Bomb, which asks nothing. `outcome` may be
 * NULL, and its path is left alone. */
void llk_move_remove(LlkPosition *position, LlkPair pair, LlkOutcome *outcome);

/* A new array of LlkPair: every legal pair once, in reading order. */
GArray *llk_move_list(const LlkPosition *position);
gboolean llk_move_exists(const LlkPosition *position);
