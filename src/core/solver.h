#pragma once

#include "core/position.h"

typedef enum {
    LLK_VERDICT_UNKNOWN,
    LLK_VERDICT_WINNABLE,
    LLK_VERDICT_UNWINNABLE,
} LlkVerdict;

/* The solver reads no clock. It asks `is_spent` often, and gives up once that returns TRUE. */
typedef struct {
    gboolean (*is_spent)(gpointer data);
    gpointer data;
} LlkBudget;

/* Decides a settled position. It is never wrong, its memory is bounded, and any thread may call
 * it. When the position is winnable, `solution` (if not NULL) gets a new array of LlkPair that
 * clears it. */
LlkVerdict llk_solve(const LlkPosition *position, LlkBudget budget, GArray **solution);

/* As llk_solve(), for the position that the legal `moves` reach from `known`. It keeps as much of
 * `known_solution`, which clears `known`, as still holds, so that large boards get answers too.
 * When the rest of that order still clears the board, the budget is not asked at all. */
LlkVerdict llk_solve_following(const LlkPosition *known, const GArray *known_solution,
                               const GArray *moves, LlkBudget budget, GArray **solution);
