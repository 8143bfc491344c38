#pragma once

#include "core/position.h"
#include "store/player/setup.h"
#include "store/player/store.h"

/* Games whose results compare. A Journey level is known by its name alone. */
typedef struct {
    char mode[LLK_NAME_SIZE];
    char name[LLK_NAME_SIZE];
    int rows;
    int columns;
    int types;
    LlkSlide slide;
    int time_limit;
    gboolean relaxed;
} LlkCategory;

#define LLK_NO_BEST_TIME (-1)

typedef struct {
    LlkCategory category;
    int score;
    int seconds; /* LLK_NO_BEST_TIME while every win had a hint */
} LlkBest;

typedef struct {
    int games;
    int wins;
    int best_combo;
    int furthest_round;
} LlkTotals;

typedef enum {
    LLK_RECORD_NONE = 0,
    LLK_RECORD_SCORE = 1 << 0,
    LLK_RECORD_TIME = 1 << 1,
} LlkRecordFlags;

LlkTotals llk_store_get_totals(LlkStore *store);
GArray *llk_store_list_bests(LlkStore *store); /* a new array of LlkBest */

/* Counts a stored game as played: once, and once more after the records were cleared. */
void llk_store_count_game(LlkStore *store, const char *id);
/* Counts the game too, if that is still due. */
void llk_store_count_win(LlkStore *store, const char *id);

/* Each keeps the better. Submitting says which earlier bests were beaten. */
void llk_store_raise_totals(LlkStore *store, int best_combo, int furthest_round);
LlkRecordFlags llk_store_submit_best(LlkStore *store, const LlkBest *result);

/* Further totals by name, such as "races/quick". The first adds one, unless that id has been
 * counted. */
void llk_store_count_once(LlkStore *store, const char *name, const char *id);
int llk_store_get_counter(LlkStore *store, const char *name);

/* Counters whose names begin so leave their rows behind when the records are cleared, under the
 * second prefix. A lasting count includes those, and a row that was put back only once. */
#define LLK_LASTING_COUNTERS "race-wins/"
#define LLK_CLEARED_COUNTERS "cleared/"
int llk_store_get_lasting_counter(LlkStore *store, const char *name);
