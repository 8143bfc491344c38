#include "core/score.h"

void llk_score_add_match(LlkScore *score, int pairs_removed, gint64 now_ms)
{
    if (pairs_removed <= score->pairs_paid)
        return;

    const int steps = llk_score_live_combo(score, now_ms);

    score->earned +=
        LLK_POINTS_PER_PAIR + LLK_POINTS_PER_COMBO_STEP * MIN(steps, LLK_MAX_COMBO_STEPS);
    score->pairs_paid = pairs_removed;
    score->combo = steps + 1;
    score->best_combo = MAX(score->best_combo, score->combo);
    score->combo_ends_ms = now_ms + LLK_COMBO_WINDOW_MS;
}

void llk_score_add_assisted_match(LlkScore *score, int pairs_removed)
{
    score->pairs_paid = MAX(score->pairs_paid, pairs_removed);
    score->assisted = TRUE;
    llk_score_end_combo(score);
}

int llk_score_add_firecrackers(LlkScore *score, int count, int gone)
{
    const int paid = CLAMP(gone - score->firecrackers_gone, 0, count);

    score->firecrackers_gone = MAX(score->firecrackers_gone, gone);
    score->firecrackers_paid += paid;
    score->earned += LLK_POINTS_PER_FIRECRACKER * paid;
    return paid;
}

void llk_score_add_time_bonus(LlkScore *score, int seconds_left)
{
    score->time_bonus = score->assisted ? 0 : LLK_POINTS_PER_SECOND_LEFT * seconds_left;
    score->earned += score->time_bonus;
}

void llk_score_end_combo(LlkScore *score)
{
    score->combo = 0;
}

void llk_score_charge(LlkScore *score, LlkCost cost)
{
    score->spent = MIN(score->spent, G_MAXINT - (int)cost) + (int)cost;
    llk_score_end_combo(score);
}

int llk_score_total(const LlkScore *score)
{
    return MAX(score->earned - score->spent, 0);
}

int llk_score_live_combo(const LlkScore *score, gint64 now_ms)
{
    return now_ms < score->combo_ends_ms ? score->combo : 0;
}
