#pragma once

#include "game/replay/playback.h"
#include "ui/board/board-view.h"

/* The frame in view for a screen reader, naming the tiles that the board points out. */
char *llk_replay_describe(LlkPlayback *playback, LlkBoardView *board);
