#pragma once

#include "ui/shell/arena.h"
#include "ui/shell/shell.h"

/* What is being played, its slide rule, the score, the pairs left and the combo. */
#define LLK_TYPE_SCOREBOARD (llk_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(LlkScoreboard, llk_scoreboard, LLK, SCOREBOARD, GtkGrid)

/* The slide rule is given as the board shows it. */
void llk_scoreboard_open(LlkScoreboard *self, LlkShell *shell, LlkArena *arena);
void llk_scoreboard_set_game(LlkScoreboard *self, LlkGame *game); /* or NULL, to stop following */

/* Appends the figures in words. */
void llk_scoreboard_describe(LlkScoreboard *self, GString *line);
