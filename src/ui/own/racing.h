#pragma once

#include "ui/shell.h"

/* Adds the window's action "race-own", which takes a thing's id, remembers it as the choice for
 * races and starts one against the computer. */
void llk_racing_add_action(LlkShell *shell);

/* Where the things are that this window can race on. NULL for a window without that action. */
LlkStore *llk_racing_get_store(GtkWindow *window);
