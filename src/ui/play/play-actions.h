#pragma once

#include "ui/shell/page.h"

/* Gives a page the actions of the session's game. The caller sets the group's source to that game,
 * which keeps them enabled and their states true. */
GBindingGroup *llk_play_actions_add(LlkPage *page);
