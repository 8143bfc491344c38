#pragma once

#include "ui/shell/own-kind.h"

extern const LlkOwnKind llk_own_boards;

/* Opens the editor on the player's board that is in play, or on a copy of any other's shape. */
void llk_edit_board_in_play(LlkShell *shell);
