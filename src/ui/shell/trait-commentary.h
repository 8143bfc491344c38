#pragma once

#include "ui/board/board-view.h"
#include "ui/shell/shell.h"

/* The part of LlkCommentary that is about special tiles. Each is for the game in the view. */

/* Why a tile cannot be chosen, and what would free it. */
void llk_tell_held(LlkShell *shell, LlkBoardView *view, LlkSpot spot);

/* What a match did to special tiles. `burnt` is whether it shortened the fuse. */
void llk_tell_breaks(LlkShell *shell, LlkBoardView *view, const LlkOutcome *outcome,
                     int firecrackers, gboolean burnt);
