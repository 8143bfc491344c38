#pragma once

#include "core/solver.h"

/* The rules written out in the plainest way, to check the engine against and to time it beside.
 * It borrows the engine's data types and none of its code. */

typedef struct {
    int blockers;
    int turns;
    int length;
} NaiveLine;

/* The line with the fewest blockers, then turns, then cells. FALSE when all have too many. */
gboolean naive_line(const LlkPosition *position, LlkPair pair, int max_blockers, NaiveLine *line);

void naive_settle(LlkPosition *position);
gboolean naive_play(LlkPosition *position, LlkPair pair);
GArray *naive_moves(const LlkPosition *position);
gboolean naive_clears(const LlkPosition *position, const GArray *moves);

/* Tries every order, remembering lost positions. */
LlkVerdict naive_solve(const LlkPosition *position, LlkBudget budget);

/* Remove any two joined tiles until none are left, and give each pair a type. Stones can jam it.
 * These two are for plain tiles. */
gboolean naive_deal(const LlkPosition *layout, int types, GRand *rand, LlkPosition *board);
gboolean naive_shuffle(const LlkPosition *position, GRand *rand, LlkPosition *shuffled);
