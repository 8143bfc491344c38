#pragma once

#include "ui/shell/shell.h"

/* The window's `replay`, for the finished game on the table, and `replay-game`, for a kept game's
 * id. */
void llk_replay_actions_add(LlkShell *shell);
