#pragma once

#include "game/mode.h"
#include "store/levels/levels.h"

/* The built-in levels, each dealt afresh at every attempt. */
extern const LlkMode llk_journey_mode;

LlkDealRequest *llk_journey_request(const LlkLevel *level, guint64 seed);

/* Levels up to this number can be played. */
int llk_journey_get_last_unlocked(LlkStore *store);
/* The first level not yet cleared, or the last of all. */
const LlkLevel *llk_journey_get_next_level(LlkStore *store);

/* A level's best times, timed or relaxed. Either may be LLK_NO_BEST_TIME. */
typedef struct {
    int seconds;
    int earlier_seconds; /* in the forms that it had before */
} LlkLevelBests;

/* Among those of llk_store_list_bests(). */
LlkLevelBests llk_journey_find_bests(const GArray *bests, const LlkLevel *level);

/* The whole rule, as a sentence. */
char *llk_journey_explain_third_star(int seconds);
