#pragma once

#include "ui/shell/shell.h"

/* Files, drops and the clipboard on their way in. Nothing here blocks, a newer one cancels an
 * older, and a refusal leaves the game on the table alone. */

void llk_incoming_open(LlkShell *shell, GFile **files, int count);
void llk_incoming_choose(LlkShell *shell);
void llk_incoming_paste(LlkShell *shell);
void llk_incoming_paste_challenge(LlkShell *shell); /* and nothing else */
void llk_incoming_accept_drops(LlkShell *shell);

/* `name` is a file's, or NULL for the clipboard. */
void llk_incoming_refuse(LlkShell *shell, const char *name, const char *cause);
