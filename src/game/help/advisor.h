#pragma once

#include "core/history.h"
#include "core/solver.h"

/* Knows which positions of a history can be won, and finds out on another thread. */
typedef struct LlkAdvisor LlkAdvisor;

/* The history must outlive the advisor. `answered` runs from the main loop or from
 * llk_advisor_wait(), and never after the advisor is freed. */
LlkAdvisor *llk_advisor_new(const LlkHistory *history, void (*answered)(gpointer), gpointer data);
void llk_advisor_free(LlkAdvisor *advisor);

/* Call after every change to the history. An answer on its way for an older one is dropped. */
void llk_advisor_follow(LlkAdvisor *advisor);

LlkVerdict llk_advisor_get_verdict(const LlkAdvisor *advisor);
/* It thinks about the current position and, if that is lost, goes on to those before it. */
gboolean llk_advisor_is_thinking(const LlkAdvisor *advisor);
gboolean llk_advisor_is_verdict_pending(const LlkAdvisor *advisor);

/* Waits this long at most for the next answer, and says whether it came. */
gboolean llk_advisor_wait(LlkAdvisor *advisor, int patience_ms);

/* A pair that keeps the board winnable if one is known, otherwise any legal one. */
gboolean llk_advisor_suggest(const LlkAdvisor *advisor, LlkPair *pair);

/* The last earlier step known to be winnable, or -1. */
int llk_advisor_find_last_winnable(const LlkAdvisor *advisor);
