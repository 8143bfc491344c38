#pragma once

#include <gtk/gtk.h>

#include "game/editor/editor.h"

/* The cells of an editor's design, painted by pointer, touch or keys. It belongs in a viewport.
 * To a screen reader it is the cell under its cursor. */
#define LLK_TYPE_DESIGN_GRID (llk_design_grid_get_type())
G_DECLARE_FINAL_TYPE(LlkDesignGrid, llk_design_grid, LLK, DESIGN_GRID, GtkWidget)

void llk_design_grid_set_editor(LlkDesignGrid *self, LlkEditor *editor); /* once */
void llk_design_grid_set_brush(LlkDesignGrid *self, LlkBrush brush);

/* Takes the focus, and moves the cursor there. */
void llk_design_grid_show_spot(LlkDesignGrid *self, LlkSpot spot);
