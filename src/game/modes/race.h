#pragma once

#include "game/mode.h"

/* Against the computer, and in a room. */
extern const LlkMode llk_race_mode;
/* Against a ghost, under the same tab. */
extern const LlkMode llk_ghost_mode;
/* Two people at one window, likewise. */
extern const LlkMode llk_side_by_side_mode;
