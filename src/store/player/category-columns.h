#pragma once

#include "core/slide.h"
#include "store/player/database.h"
#include "store/player/records.h"

/* A category, as the bests and the results store it. */
#define LLK_CATEGORY_COLUMNS "mode, name, rows, columns, types, slide, time_limit, relaxed"
#define LLK_CATEGORY_PARAMETERS "?, ?, ?, ?, ?, ?, ?, ?"
#define LLK_IS_CATEGORY "(" LLK_CATEGORY_COLUMNS ") = (" LLK_CATEGORY_PARAMETERS ")"
#define LLK_CATEGORY_TYPES "ssiiisii"
#define LLK_CATEGORY_VALUES(c)                                                                     \
    (c).mode, (c).name, (c).rows, (c).columns, (c).types, llk_slide_name((c).slide),               \
        (c).time_limit, (c).relaxed != FALSE

LlkCategory llk_category_columns_read(LlkRow *row);

/* The number by which results refer to it, or 0 if none does. */
gint64 llk_category_find(LlkDatabase *db, const LlkCategory *category);

/* What a result may count for: `rank` in its row. The queries spell these out as numbers, which
 * lets SQLite use its partial indexes. */
typedef enum {
    LLK_RANK_NONE = 0,
    LLK_RANK_TIME_AND_SCORE = 1,
    LLK_RANK_SCORE = 2,
} LlkRank;
