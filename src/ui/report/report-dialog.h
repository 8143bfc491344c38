#pragma once

#include "ui/shell/shell.h"

/* Opens a stored report on its words, since the class may be looking, or says why it cannot. With
 * `may_race` it offers the room another race on the missed words. */
void llk_show_report(LlkShell *shell, const char *id, gboolean may_race);
