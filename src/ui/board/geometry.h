#pragma once

#include <graphene.h>

#include "core/position.h"

/* Cells are no narrower unless the player zooms out. */
#define LLK_USUAL_LEAST_CELL 22
#define LLK_MAX_CELL_WIDTH 200

/* Where a board's cells are, in whole pixels so that pictures stay sharp. The margin is drawn
 * narrower than a cell, which leaves more room for the tiles. */
typedef struct {
    int rows;
    int columns;
    int cell_width;
    int cell_height;
    int margin;
    int x; /* of the margin's top left corner */
    int y;
} LlkGeometry;

LlkGeometry llk_geometry_new(int rows, int columns, int cell_width);

/* The largest that fits, centred. */
LlkGeometry llk_geometry_fit(int rows, int columns, int least_cell, int width, int height);

/* For words: the cells take all the room, up to a sensible size. Measure them at the width that a
 * room gives, and fit them with the height that they need there. */
#define LLK_LEAST_WIDE_CELL 52
LlkGeometry llk_geometry_fit_wide(int rows, int columns, int least_height, int width, int height);

/* The size that lines and marks are in proportion to. */
int llk_geometry_unit(const LlkGeometry *geometry);

/* Whether a tall room gives clearly larger tiles to the board turned on its side. */
gboolean llk_geometry_should_turn(int rows, int columns, int width, int height);

/* The next cell width of the zoom in that direction, or the same at its end. */
int llk_geometry_zoom(int cell_width, int direction);

/* With the margin. */
int llk_geometry_width(const LlkGeometry *geometry);
int llk_geometry_height(const LlkGeometry *geometry);

graphene_rect_t llk_geometry_cell(const LlkGeometry *geometry, LlkSpot spot);
graphene_point_t llk_geometry_centre(const LlkGeometry *geometry, LlkSpot spot); /* margin too */

/* Off the board for a point that is on no cell. */
LlkSpot llk_geometry_spot_at(const LlkGeometry *geometry, double x, double y);
