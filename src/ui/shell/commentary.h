#pragma once

#include "ui/board/board-input.h"
#include "ui/shell/arena.h"
#include "ui/shell/shell.h"
#include "ui/shell/status-line.h"

/* Tells the player what just happened on a board: with a sound, in the status line and to a screen
 * reader. It also shows the shell's notes. How a game ends is for its page to tell. */
#define LLK_TYPE_COMMENTARY (llk_commentary_get_type())
G_DECLARE_FINAL_TYPE(LlkCommentary, llk_commentary, LLK, COMMENTARY, GObject)

/* Borrows all four. */
LlkCommentary *llk_commentary_new(LlkShell *shell, LlkArena *arena, LlkBoardInput *input,
                                  LlkStatusLine *status);
void llk_commentary_set_game(LlkCommentary *self, LlkGame *game); /* or NULL */
