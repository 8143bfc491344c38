#pragma once

#include "game/replay/dead-end.h"

#define LLK_REVIEW_SEARCHES 3
#define LLK_REVIEW_LEAST_SEARCH_MS 3000
#define LLK_REVIEW_DEAD_ENDS 10
#define LLK_REVIEW_ASKS 4000

/* A new array of LlkFinding in the order of play: the longest searches, and the dead ends behind
 * its shuffles and a loss. It can take seconds, so it belongs in a job. */
GArray *llk_review(const LlkRecording *recording, LlkEffort effort);
