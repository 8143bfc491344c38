#pragma once

#include "ui/shell/shell.h"

/* The actions that mean the same on every page. */
void llk_window_actions_add(LlkShell *shell);

void llk_show_preferences(LlkShell *shell);
