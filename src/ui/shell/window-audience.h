#pragma once

#include "ui/board/board-input.h"
#include "ui/shell/commentary.h"
#include "ui/shell/shell.h"
#include "ui/shell/status-line.h"

/* The player at this window. It also shows the shell's notes. */
#define LLK_TYPE_WINDOW_AUDIENCE (llk_window_audience_get_type())
G_DECLARE_FINAL_TYPE(LlkWindowAudience, llk_window_audience, LLK, WINDOW_AUDIENCE, GObject)

/* Borrows all four. */
LlkWindowAudience *llk_window_audience_new(LlkShell *shell, LlkArena *arena, LlkBoardInput *input,
                                           LlkStatusLine *status);
LlkAudience *llk_window_audience_get(LlkWindowAudience *self);
/* For one of two players, whose name then comes before all that is spoken. */
void llk_window_audience_set_name(LlkWindowAudience *self, const char *name);
/* The game to comment on, or NULL. */
void llk_window_audience_set_game(LlkWindowAudience *self, LlkGame *game);
