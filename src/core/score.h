#pragma once

#include <glib.h>

#define LLK_POINTS_PER_PAIR 100
#define LLK_POINTS_PER_COMBO_STEP 20
#define LLK_MAX_COMBO_STEPS 10
#define LLK_POINTS_PER_SECOND_LEFT 10
#define LLK_POINTS_PER_FIRECRACKER 300
#define LLK_SECONDS_PER_FIRECRACKER 10
#define LLK_COMBO_WINDOW_MS 3000
/* Far above any real game, and far below an overflow. */
#define LLK_MAX_EARNED 100000000

typedef enum {
    LLK_COST_UNDO = 30,
    LLK_COST_HINT = 50,
    LLK_COST_SHUFFLE = 100,
} LlkCost;

/* Lives outside the history: an undo neither refunds a cost nor lets a pair pay again.
 * Times are milliseconds of play. */
typedef struct {
    int earned;
    int spent;
    int time_bonus;        /* a part of what was earned */
    int pairs_paid;        /* the most pairs that were ever off the board */
    int firecrackers_gone; /* likewise */
    int firecrackers_paid;
    int combo; /* matches in the current run */
    int best_combo;
    gint64 combo_ends_ms;
    gboolean assisted;
} LlkScore;

/* `pairs_removed` counts this pair too. */
void llk_score_add_match(LlkScore *score, int pairs_removed, gint64 now_ms);
void llk_score_add_assisted_match(LlkScore *score, int pairs_removed);
/* For a match that took `count` of them in time, of `gone` so far. Returns how many it pays for. */
int llk_score_add_firecrackers(LlkScore *score, int count, int gone);
void llk_score_add_time_bonus(LlkScore *score, int seconds_left);
void llk_score_end_combo(LlkScore *score);
void llk_score_charge(LlkScore *score, LlkCost cost);

int llk_score_total(const LlkScore *score);

/* The run that a match made now would continue, or 0. */
int llk_score_live_combo(const LlkScore *score, gint64 now_ms);
