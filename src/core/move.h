#pragma once

#include "core/path.h"
#include "core/slide.h"

typedef enum {
    LLK_MOVE_LEGAL,
    LLK_MOVE_NOT_A_TILE,
    LLK_MOVE_SAME_TILE,
    LLK_MOVE_DIFFERENT_TYPES,
    LLK_MOVE_NO_PATH,
} LlkMoveResult;

/* What a legal move did, for whoever shows it. */
typedef struct {
    LlkPair pair;
    LlkCell type;
    LlkPath path;
    LlkShifts shifts;
} LlkOutcome;

/* The one way to play: removes the pair and settles, or leaves the position alone and says why.
 * Any spots may be passed. `outcome` may be NULL. */
LlkMoveResult llk_move_play(LlkPosition *position, LlkPair pair, LlkOutcome *outcome);

/* A new array of LlkPair: every legal pair once, in reading order. */
GArray *llk_move_list(const LlkPosition *position);
gboolean llk_move_exists(const LlkPosition *position);
