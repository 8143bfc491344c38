#pragma once

#include "ui/shell/shell.h"

/* Adds the window's action "race-own", which takes a thing's id, remembers it as the choice for
 * races and starts one against the computer. */
void llk_racing_add_action(LlkShell *shell);

/* For Race in a thing's menu. A host gets it for her room, and anyone else is asked how to race. */
void llk_racing_offer(LlkShell *shell, const char *id);
