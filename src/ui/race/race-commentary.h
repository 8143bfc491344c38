#pragma once

#include "game/race/driver.h"
#include "ui/shell/arena.h"
#include "ui/shell/shell.h"
#include "ui/shell/status-line.h"

/* Tells who did what in a race. What concerns the player gets a banner, a sound and speech; what
 * passes between rivals is only written in the status line, and in a crowd not even there. */
#define LLK_TYPE_RACE_COMMENTARY (llk_race_commentary_get_type())
G_DECLARE_FINAL_TYPE(LlkRaceCommentary, llk_race_commentary, LLK, RACE_COMMENTARY, GObject)

/* For one race. Borrows the shell and the widgets. */
LlkRaceCommentary *llk_race_commentary_new(LlkRaceDriver *driver, LlkShell *shell, LlkArena *arena,
                                           LlkStatusLine *status);
