#pragma once

#include "core/field.h"

#define LLK_MATCHES_PER_PAGE 96

/* Some of a field's legal matches. A board with few types has too many to keep for every turn. */
typedef struct {
    int count;
    int work; /* for an LlkMeter */
    LlkMatch matches[LLK_MATCHES_PER_PAGE];
} LlkMatchPage;

/* Pages are numbered from 0, and only the last is not full. The same field gives the same order. */
void llk_matches_list(const LlkField *field, int number, LlkMatchPage *page);
