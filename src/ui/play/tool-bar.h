#pragma once

#include "ui/board/board-view.h"
#include "ui/shell/shell.h"
#include "ui/widgets/ordered-box.h"

/* The buttons beneath the board of a single-player game, or beside it in a wide window. */
#define LLK_TYPE_TOOL_BAR (llk_tool_bar_get_type())
G_DECLARE_FINAL_TYPE(LlkToolBar, llk_tool_bar, LLK, TOOL_BAR, LlkOrderedBox)

void llk_tool_bar_set_game(LlkToolBar *self, LlkGame *game); /* or NULL, to stop following */
void llk_tool_bar_open(LlkToolBar *self, LlkShell *shell, LlkBoardView *view);
