#pragma once

#include "store/words/words.h"

/* A run of a list's pairs, by their numbers from 1. */
typedef struct {
    int first;
    int last;
} LlkListPart;

static inline LlkListPart llk_list_part_whole(const LlkWords *list)
{
    return (LlkListPart){1, llk_words_count(list)};
}

static inline gboolean llk_list_part_equal(LlkListPart a, LlkListPart b)
{
    return a.first == b.first && a.last == b.last;
}
