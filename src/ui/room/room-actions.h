#pragma once

#include "ui/shell/shell.h"

/* Gives the window race-friends, race-host and race-join. Nothing is made until one is used. */
void llk_room_actions_add(LlkShell *shell);
