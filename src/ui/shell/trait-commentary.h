#pragma once

#include "ui/shell/audience.h"

/* The part of LlkCommentary that is about special tiles. */

/* Why a tile cannot be chosen, and what would free it. */
void llk_tell_held(LlkAudience *audience, LlkGame *game, LlkSpot spot);

/* What a match did to special tiles. `burnt` is whether it shortened the fuse. */
void llk_tell_breaks(LlkAudience *audience, LlkGame *game, const LlkOutcome *outcome,
                     int firecrackers, gboolean burnt);
