#pragma once

#include "ui/shell/shell.h"

/* Back Up and Restore. `then` takes the place of the message that a backup is made; or is NULL. */
void llk_choose_place_to_back_up(LlkShell *shell, void (*then)(LlkShell *shell));
void llk_choose_backup_to_restore(LlkShell *shell);

/* For a file that was opened or dropped. Returns FALSE if it is not named as a backup. */
gboolean llk_offer_to_restore(LlkShell *shell, GFile *file);
