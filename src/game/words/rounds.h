#pragma once

#include "core/random.h"
#include "store/words/words.h"

#define LLK_WORDS_USUAL_ON_BOARD 12

/* What a pair in a list needs. The values are stored. */
typedef enum {
    LLK_WORD_NEW = '.',
    LLK_WORD_DONE = 'd',
    LLK_WORD_TO_REVIEW = 'r',
} LlkWordMark;

/* The next board's pairs, up to `most`: those to review, and then the new ones in order. No two
 * share a sense. Past LLK_WORDS_USUAL_ON_BOARD, it stops where the text would get too small.
 * `marks` has an LlkWordMark for each pair, or is NULL for a list that is not begun. */
LlkWords *llk_rounds_pick(const LlkWords *list, const char *marks, int most, LlkRandom *random);

/* For marks to follow an edit: the number from 1 that each pair of `after` had in `before`, or 0
 * for a new one. */
int *llk_rounds_trace_origins(const LlkWords *before, const LlkWords *after);
