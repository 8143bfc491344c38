#pragma once

#include <gtk/gtk.h>

#include "game/editor/editor.h"

/* Each kind of tile and a stone at one size, so that a frame only places them. Starts zeroed. */
typedef struct {
    gconstpointer palette;
    int pixels;
    GdkTexture *tiles[LLK_N_TRAITS]; /* each made when first needed */
    GdkTexture *stone;
} LlkDesignArt;

void llk_design_art_clear(LlkDesignArt *art);

/* Paints a tile or a stone into a square at the origin. */
void llk_paint_design_cell(cairo_t *cr, LlkBrush brush, int side);

/* The whole design from the origin, with its mirror lines and its flaw. `scale` is the screen's. */
void llk_snapshot_design(GtkSnapshot *snapshot, LlkDesignArt *art, LlkEditor *editor, int side,
                         int scale);
void llk_snapshot_design_cursor(GtkSnapshot *snapshot, LlkSpot spot, int side);
