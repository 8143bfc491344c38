#pragma once

#include "core/position.h"
#include "store/player/envelope.h"
#include "store/player/setup.h"

/* Games whose results compare. A Journey level is known by its name alone. */
typedef struct {
    LlkMode mode;
    char name[LLK_NAME_SIZE];
    int rows;
    int columns;
    int types;
    LlkSlide slide;
    int time_limit;
} LlkCategory;

typedef struct {
    LlkCategory category;
    int score;
    int seconds;
} LlkBest;

typedef struct {
    int games;
    int wins;
    int best_combo;
    int furthest_round;
    GArray *bests; /* of LlkBest */
} LlkRecords;

typedef enum {
    LLK_RECORD_NONE = 0,
    LLK_RECORD_SCORE = 1 << 0,
    LLK_RECORD_TIME = 1 << 1,
} LlkRecordFlags;

LlkRecords *llk_records_new(void);
void llk_records_free(LlkRecords *records);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkRecords, llk_records_free)

/* Keeps what the result betters, and says what that was. */
LlkRecordFlags llk_records_submit(LlkRecords *records, const LlkBest *result);

extern const LlkFormat llk_records_format;
