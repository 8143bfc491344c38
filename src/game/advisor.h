#pragma once

#include "core/history.h"
#include "core/solver.h"

/* Knows which positions of a history can be won, and finds out on another thread. */
typedef struct LlkAdvisor LlkAdvisor;

/* The history must outlive the advisor. `answered` runs from the main loop, never inside a call to
 * the advisor or after it is freed. */
LlkAdvisor *llk_advisor_new(const LlkHistory *history, void (*answered)(gpointer), gpointer data);
void llk_advisor_free(LlkAdvisor *advisor);

/* Call after every change to the history. An answer on its way for an older one is dropped. */
void llk_advisor_follow(LlkAdvisor *advisor);

LlkVerdict llk_advisor_get_verdict(const LlkAdvisor *advisor);
/* It thinks about the current position and, if that is lost, goes on to those before it. */
gboolean llk_advisor_is_thinking(const LlkAdvisor *advisor);
gboolean llk_advisor_is_verdict_pending(const LlkAdvisor *advisor);

/* Thinks for a moment on the calling thread about whatever is still open. */
void llk_advisor_hurry(LlkAdvisor *advisor);

/* A pair that keeps the board winnable if one is known, otherwise any legal one. If the answer is
 * still on its way, it thinks for a moment on the calling thread. */
gboolean llk_advisor_suggest(LlkAdvisor *advisor, LlkPair *pair);

/* The last earlier step known to be winnable, or -1. */
int llk_advisor_find_last_winnable(const LlkAdvisor *advisor);
