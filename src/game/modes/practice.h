#pragma once

#include "game/mode.h"
#include "game/replay/recording.h"

/* Playing on from a moment of a replay, with no countdown and no records. */
extern const LlkMode llk_practice_mode;

/* `game` is the one that was recorded. The moves that led to the frame are made already, and can be
 * undone; the time, the score and any assistance count from there. */
LlkDealRequest *llk_practice_request(LlkGame *game, const LlkRecording *recording, int frame);

/* Whether it is a practice that stands at that moment, with no time spent on it. */
gboolean llk_practice_is_fresh(LlkGame *game);
