#pragma once

#include "ui/shell/shell.h"

/* Goes on with a list: its unfinished board if there is one, and else its next round. */
void llk_words_continue(LlkShell *shell, const char *id);

/* Deals its next round in any case, as after it was edited. */
void llk_words_deal(LlkShell *shell, const char *id);

/* Deals the list's untouched board again if it is in view, and forgets one behind another mode. */
void llk_words_follow_edit(LlkShell *shell, const char *id);
