#pragma once

#include "game/race/race.h"
#include "ui/board/tile-art.h"

/* A seat's board, small and live. Its faces are hidden while that board is concealed, the player is
 * blindfolded or the race stands still. It asks for no room, and is only decoration. */
#define LLK_TYPE_MINIATURE (llk_miniature_get_type())
G_DECLARE_FINAL_TYPE(LlkMiniature, llk_miniature, LLK, MINIATURE, GtkWidget)

/* Miniatures that share `art` must be of one size. */
GtkWidget *llk_miniature_new(LlkRace *race, int seat, LlkTileArt *art);

/* Of a deal's miniature, in a box of this size. */
int llk_miniature_fit_cell(const LlkPosition *deal, int width, int height);
int llk_miniature_fit_height(const LlkPosition *deal, int width);
