#pragma once

#include "game/mode.h"

/* Against the computer, and in a room. */
extern const LlkMode llk_race_mode;
/* Against a ghost, under the same tab. */
extern const LlkMode llk_ghost_mode;
