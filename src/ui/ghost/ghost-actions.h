#pragma once

#include "ui/shell/shell.h"

/* Gives the window these actions:
 *
 *   challenge           sends the game on the table, or the ghost race just finished
 *   challenge-game(s)   sends a kept game, by its id
 *   race-ghost(s)       races a kept game, or with "" the one on the table */
void llk_ghost_actions_add(LlkShell *shell);
