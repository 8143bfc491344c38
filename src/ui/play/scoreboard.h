#pragma once

#include "ui/board/board-view.h"
#include "ui/shell/shell.h"

/* What is being played, its slide rule, the time, the score and the pairs left. */
#define LLK_TYPE_SCOREBOARD (llk_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(LlkScoreboard, llk_scoreboard, LLK, SCOREBOARD, GtkBox)

/* The slide rule is given as the view shows it. */
void llk_scoreboard_open(LlkScoreboard *self, LlkShell *shell, LlkBoardView *view);
void llk_scoreboard_set_game(LlkScoreboard *self, LlkGame *game); /* or NULL, to stop following */

/* All of it in words. */
char *llk_scoreboard_describe(LlkScoreboard *self);
