#pragma once

#include "core/position.h"

typedef enum {
    LLK_FINDING_SEARCH,
    LLK_FINDING_DEAD_END,           /* winnable before the move, and not after it */
    LLK_FINDING_DEAD_END_AT_LATEST, /* not after it, and the solver cannot say about before */
    LLK_FINDING_DEAD_FROM_START,    /* as it was dealt or shuffled */
} LlkFindingKind;

/* Something to learn from, about the position of one frame. */
typedef struct {
    LlkFindingKind kind;
    int frame;
    int end;          /* the frame that ended the search, or that made the move */
    gint64 search_ms; /* or 0 */
    /* Of LlkPair: all that a search could have found, or a move that keeps the board winnable. It
     * is empty where none is known. */
    GArray *pairs;
} LlkFinding;

static inline void llk_finding_clear(LlkFinding *finding)
{
    g_clear_pointer(&finding->pairs, g_array_unref);
}
