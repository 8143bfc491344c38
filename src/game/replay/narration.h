#pragma once

#include "game/replay/finding.h"
#include "game/replay/recording.h"

/* A replay in the player's language. */

char *llk_narrate_frame(const LlkRecording *recording, int index);

/* A few words for a list, when it happened, and a sentence or two for under the board. */
char *llk_narrate_title(const LlkFinding *finding);
char *llk_narrate_summary(const LlkRecording *recording, const LlkFinding *finding);
char *llk_narrate_finding(const LlkFinding *finding);
