#pragma once

#include "store/words/profile.h"
#include "store/words/words.h"

typedef enum {
    LLK_COLUMNS_CLEAR,
    LLK_COLUMNS_RIVALLED,   /* another column could be the word or the meaning */
    LLK_COLUMNS_NO_MEANING, /* only one seems to hold words */
} LlkColumnsVerdict;

typedef struct {
    guint sides[LLK_N_SIDES];
    int kana; /* the column that stands in where a Japanese word has no kanji, or -1 */
    LlkColumnsVerdict verdict;
} LlkColumns;

/* Finds the word's and the meaning's column in a sample of rows, never one with a bit in
 * `ruled_out`. `header` may be NULL. */
LlkColumns llk_columns_choose(const GPtrArray *rows, GStrv header, guint32 ruled_out);

/* Whether the column `other` spells out the sound of the column `word`. */
gboolean llk_columns_is_reading(const GPtrArray *rows, guint word, guint other);
