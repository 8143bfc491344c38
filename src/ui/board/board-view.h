#pragma once

#include "game/game.h"
#include "ui/board/tile-art.h"

/* A game's board: the table, the grid of tiles and the overlay, and the input that they take.
 *
 * ::twins-shown (const LlkSpot *spot) when a tile's twins are highlighted */
#define LLK_TYPE_BOARD_VIEW (llk_board_view_get_type())
G_DECLARE_FINAL_TYPE(LlkBoardView, llk_board_view, LLK, BOARD_VIEW, GtkWidget)

LlkBoardView *llk_board_view_new(LlkTileArt *art);
void llk_board_view_set_game(LlkBoardView *self, LlkGame *game);
