#pragma once

#include "core/move.h"

typedef enum {
    LLK_STEP_DEAL,
    LLK_STEP_MATCH,
    LLK_STEP_SHUFFLE,
    /* Follows a position with no legal pair, and is undone and redone with it. */
    LLK_STEP_AUTO_SHUFFLE,
    LLK_STEP_ITEM,
} LlkStepKind;

/* Never changed once made, so any thread may hold one. */
typedef struct {
    LlkStepKind kind;
    LlkPair pair;         /* of a match */
    GArray *proof;        /* of a deal or a shuffle: LlkPair moves said to clear it, or NULL */
    LlkPosition position; /* the result */
} LlkStep;

LlkStep *llk_step_ref(const LlkStep *step);
void llk_step_unref(LlkStep *step);

/* Every position of a game, from its deal (step 0) through those that can be redone. */
typedef struct LlkHistory LlkHistory;

LlkHistory *llk_history_new(const LlkPosition *deal, GArray *proof);
void llk_history_free(LlkHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkHistory, llk_history_free)

int llk_history_length(const LlkHistory *history);
int llk_history_index(const LlkHistory *history);
const LlkStep *llk_history_step(const LlkHistory *history, int index);
const LlkPosition *llk_history_position(const LlkHistory *history);

/* Adding a step drops those that could have been redone. */
LlkMoveResult llk_history_play(LlkHistory *history, LlkPair pair, LlkOutcome *outcome);
void llk_history_add_shuffle(LlkHistory *history, LlkStepKind kind, const LlkPosition *shuffled,
                             GArray *proof);

/* Keeps only the deal and the present step. */
void llk_history_forget(LlkHistory *history);

/* The index that an undo or a redo would seek, or -1 when there is none. */
int llk_history_undo_index(const LlkHistory *history);
int llk_history_redo_index(const LlkHistory *history);
void llk_history_seek(LlkHistory *history, int index);
