#pragma once

#include "net/host-room.h"
#include "ui/shell/shell.h"

/* Gives the window race-friends, race-host and race-join. Nothing is made until one is used.
 * A room that is hosted here serves the site to browsers. */
void llk_room_actions_add(LlkShell *shell, LlkSiteFunc site, LlkBrowserFunc welcome);
