#pragma once

#include "ui/shell/shell.h"

/* The questions before a player leaves a room or gives up a race. */

/* While the shell has a leaving warning, this returns FALSE and asks. A yes leaves the room and
 * activates the detailed `action`; with NULL for that it only tells the player to leave first. */
gboolean llk_may_leave(LlkShell *shell, const char *action);

/* The same for what is no action: a yes calls `play` with a copy of `id`. */
typedef void (*LlkPlayFunc)(LlkShell *shell, const char *id);
gboolean llk_may_leave_to_play(LlkShell *shell, LlkPlayFunc play, const char *id);

/* Activates a detailed action, but asks first if it gives up a race, which cannot be taken back. */
void llk_activate_with_care(LlkShell *shell, const char *action);

/* The same for a shortcut with no modifier, since F2 and F5 lie just above the items' keys. */
void llk_guard_single_keys(LlkShell *shell);
