#pragma once

#include "core/position.h"

typedef struct {
    LlkPair pair;
    int line;
} LlkMoveLine;

/* A file's moves, kept until its grid is known. Start one zeroed. */
typedef struct {
    /* One more than any board allows, so that playing them always finds the one too many. */
    LlkMoveLine items[LLK_MAX_CELLS / 2 + 1];
    int count;
} LlkMoveLines;

/* `value` is the folded text after the key, without its comment. */
gboolean llk_move_lines_add(LlkMoveLines *moves, const char *value, int line, GError **error);

/* Plays them in order. `likely_cause`, if not NULL, is a sentence to add to a refusal. */
gboolean llk_move_lines_play(const LlkMoveLines *moves, LlkPosition *position,
                             const char *likely_cause, GError **error);
