#pragma once

#include "core/solver.h"

/* Counts a search's work, in units of roughly one test for a line. Work rather than time divides
 * the effort among methods, so the same position is always searched in the same way. */
typedef struct {
    LlkBudget budget; /* never asked when `is_spent` is NULL */
    gint64 work;
    gint64 limit;
    gint64 next_question;
    gboolean is_spent;
} LlkMeter;

#define LLK_WORK_PER_QUESTION 8192
#define LLK_WORK_PER_REACH 16
#define LLK_WORK_PER_MOVE 16

/* Returns whether the search may go on. */
static inline gboolean llk_meter_spend(LlkMeter *meter, int work)
{
    meter->work += work;
    if (meter->work >= meter->next_question && meter->budget.is_spent != NULL && !meter->is_spent) {
        meter->next_question = meter->work + LLK_WORK_PER_QUESTION;
        meter->is_spent = meter->budget.is_spent(meter->budget.data);
    }
    return !meter->is_spent && meter->work < meter->limit;
}
