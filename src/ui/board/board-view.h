#pragma once

#include "game/game.h"
#include "ui/art/faces.h"
#include "ui/board/board-canvas.h"
#include "ui/board/still.h"

/* Draws a game, and changes nothing in it: LlkBoardInput does that. It scrolls a board that is too
 * large, and turns one that is clearly larger that way in a tall room. Each view has bitmaps of its
 * own, so several can be shown at different sizes. Spots here are the game's.
 *
 * :turned :can-zoom-in :can-zoom-out :offers-zoom
 * ::chosen (const LlkSpot *spot) by a key, a touch or assistive technology
 * ::failed (const char *message) as LlkTileArt's */
#define LLK_TYPE_BOARD_VIEW (llk_board_view_get_type())
G_DECLARE_FINAL_TYPE(LlkBoardView, llk_board_view, LLK, BOARD_VIEW, GtkWidget)

/* Set the look before the first game. NULL lets go of the game and keeps its picture. */
void llk_board_view_set_look(LlkBoardView *self, LlkFaces *faces, LlkScene scene);
void llk_board_view_set_game(LlkBoardView *self, LlkGame *game);
LlkGame *llk_board_view_get_game(LlkBoardView *self);
LlkFaces *llk_board_view_get_faces(LlkBoardView *self);

/* Shows another position of the game's deal, until the next still or game; what it points to must
 * last as long. `effect` is how it follows from the one in view, or NULL for a jump. */
void llk_board_view_show_still(LlkBoardView *self, const LlkStill *still, const LlkEffect *effect);

/* A small picture from the resources on each tile of a type, or NULL for none. A word has it and
 * its meaning does not, or it would show that they belong together. */
void llk_board_view_set_badge(LlkBoardView *self, LlkCell type, const char *path, const char *name);

/* Highlights a type's tiles until the next action. LLK_CELL_EMPTY highlights none. */
void llk_board_view_show_twins(LlkBoardView *self, LlkCell type);
LlkCell llk_board_view_get_twins(LlkBoardView *self);
void llk_board_view_drop_passing_marks(LlkBoardView *self);

/* `x` and `y` are in the canvas, which is where pointer controllers belong. */
GtkWidget *llk_board_view_get_canvas(LlkBoardView *self);
LlkSpot llk_board_view_get_spot_at(LlkBoardView *self, double x, double y);
LlkSpot llk_board_view_get_cursor(LlkBoardView *self);
void llk_board_view_point_at(LlkBoardView *self, LlkSpot spot);
void llk_board_view_keep_cursor(LlkBoardView *self, gboolean kept); /* as LlkTileGrid does */

/* As the player sees it, for whatever is said of the board. */
gboolean llk_board_view_is_turned(LlkBoardView *self);
LlkSpot llk_board_view_get_shown_spot(LlkBoardView *self, LlkSpot spot);
LlkSlide llk_board_view_get_shown_slide(LlkBoardView *self);
/* A tile of any position of the game, with its trait. */
char *llk_board_view_describe_tile(LlkBoardView *self, const LlkPosition *position, LlkSpot spot);

/* So many steps in, or out if negative, and back to the usual size for 0. */
void llk_board_view_zoom(LlkBoardView *self, int steps);
