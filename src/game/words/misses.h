#pragma once

#include "core/log.h"

#define LLK_TAKEN_FOR_NOTHING (-1)

/* A word that the player did not know. Both numbers are those of pairs in the board's words. */
typedef struct {
    int word;
    int taken_for; /* whose meaning was chosen; LLK_TAKEN_FOR_NOTHING if the game gave the answer */
} LlkMiss;

/* A new array of LlkMiss, in order: each wrong pairing, hint and auto-match of a word game or of a
 * seat in a word race, undone or not. */
GArray *llk_misses_list(const LlkLog *log);
/* Also each pair that a Compass showed or a Bomb took. */
GArray *llk_misses_list_with_items(const LlkLog *log);

/* Whether any is about that pair's word or its meaning. */
gboolean llk_misses_involve(const GArray *misses, int pair);

int llk_misses_find_pair_at(const LlkLog *log, LlkSpot spot); /* in its present position */
gboolean llk_misses_is_answer_by_item(const LlkCommand *command);
