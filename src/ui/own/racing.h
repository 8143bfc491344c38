#pragma once

#include "ui/shell/shell.h"

/* Adds the window's action "race-own", which takes a thing's id, remembers it as the choice for
 * races and starts one against the computer. */
void llk_racing_add_action(LlkShell *shell);
