#pragma once

#include "ui/board/effects.h"
#include "ui/board/tile-grid.h"

/* The table with the grid of tiles and the overlay on it, as large as its room allows. It knows no
 * game, and its spots are as they are on the screen.
 *
 * ::chosen ::cursor-moved (const LlkSpot *spot) as the grid's */
#define LLK_TYPE_BOARD_CANVAS (llk_board_canvas_get_type())
G_DECLARE_FINAL_TYPE(LlkBoardCanvas, llk_board_canvas, LLK, BOARD_CANVAS, GtkWidget)

LlkBoardCanvas *llk_board_canvas_new(LlkTileArt *art);

/* A new size brings a new grid. */
void llk_board_canvas_set_size(LlkBoardCanvas *self, int rows, int columns);
/* Where cells of this width do not fit, it asks for more room and is scrolled. */
void llk_board_canvas_set_least_cell(LlkBoardCanvas *self, int width);
/* After the faces have changed, since words ask for room of their own. */
void llk_board_canvas_measure_anew(LlkBoardCanvas *self);
/* A table that is not shown lets the scene through. */
void llk_board_canvas_show_table(LlkBoardCanvas *self, gboolean shown);

LlkTileGrid *llk_board_canvas_get_grid(LlkBoardCanvas *self);
LlkEffects *llk_board_canvas_get_effects(LlkBoardCanvas *self);
const LlkGeometry *llk_board_canvas_get_geometry(LlkBoardCanvas *self);

void llk_board_canvas_scroll_to(LlkBoardCanvas *self, const LlkSpot *spot);
