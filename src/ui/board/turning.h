#pragma once

#include "core/move.h"

/* A board may be shown a quarter turn clockwise. These take the game's values to the screen's, for
 * a board of `rows` rows as the game has it. */

LlkSpot llk_turn_spot(LlkSpot spot, int rows);
LlkSpot llk_turn_spot_back(LlkSpot spot, int rows);
LlkSlide llk_turn_slide(LlkSlide slide);
void llk_turn_position(LlkPosition *position);
void llk_turn_path(LlkPath *path, int rows);
void llk_turn_outcome(LlkOutcome *outcome, int rows);
