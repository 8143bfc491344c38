#pragma once

#include "game/race/local-race.h"
#include "ui/shell/shell.h"

/* Who plays with what, and the head start, to be seen and changed before the count. It follows the
 * race as that is seated anew. */
#define LLK_TYPE_LINE_UP (llk_line_up_get_type())
G_DECLARE_FINAL_TYPE(LlkLineUp, llk_line_up, LLK, LINE_UP, GtkBox)

GtkWidget *llk_line_up_new(LlkShell *shell, LlkLocalRace *races);
/* For a screen reader. */
char *llk_line_up_describe(LlkLocalRace *races);
