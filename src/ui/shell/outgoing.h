#pragma once

#include "ui/shell/shell.h"

/* Text on its way out, to a file or the clipboard. Nothing here blocks. */

/* A name that any file system takes. */
char *llk_outgoing_name_file(const char *title, const char *extension);

void llk_outgoing_save(LlkShell *shell, const char *title, const char *file_name, const char *text);
void llk_outgoing_copy(LlkShell *shell, const char *text, const char *note);

/* The deal as a board file, before any move. */
void llk_outgoing_save_deal(LlkShell *shell, LlkGame *game);
void llk_outgoing_copy_deal(LlkShell *shell, LlkGame *game);
