#pragma once

#include "ui/shell/shell.h"

/* Whether the game can end at once. If not, it ends by itself when all is saved, or when the player
 * has said what is to become of a room or of what cannot be saved. */
gboolean llk_may_quit(LlkShell *shell);
