#pragma once

#include "game/derived.h"
#include "ui/board/board-view.h"

struct _LlkBoardView {
    GtkWidget parent_instance;
    LlkGame *game;
    LlkStill still; /* with no position while the game's own is shown */
    LlkTileArt *art;
    LlkBoardCanvas *canvas;
    LlkCell twin_type;
    int rows; /* as the game has them */
    int columns;
    int least_cell;
    gboolean turned;
    guint refit_source;
    int known[LLK_MAX_DERIVED];
};

/* In board-view-fit.c. */
void llk_board_view_init_fitting(GtkWidgetClass *klass);
/* For a new game, whose board has this size. */
void llk_board_view_fit_board(LlkBoardView *self, int rows, int columns);
gboolean llk_board_view_has_words(LlkBoardView *self);
