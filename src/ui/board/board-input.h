#pragma once

#include "ui/board/board-view.h"

/* Turns the pointer, touches and keys on a view into commands for its game.
 *
 * ::twins-shown (const LlkSpot *spot) when a tile's twins are highlighted */
#define LLK_TYPE_BOARD_INPUT (llk_board_input_get_type())
G_DECLARE_FINAL_TYPE(LlkBoardInput, llk_board_input, LLK, BOARD_INPUT, GObject)

/* The view owns it. */
LlkBoardInput *llk_board_input_attach(LlkBoardView *view);

/* For a board that shares its screen with another player's. Each finger then acts by itself, and as
 * it lands unless the board scrolls. There is no pinch and no long press. */
void llk_board_input_share_screen(LlkBoardInput *self);
