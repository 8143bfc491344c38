#pragma once

#include <graphene.h>

#include "core/position.h"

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
LlkGeometry llk_geometry_smallest(int rows, int columns);

/* The largest that fits, centred. */
LlkGeometry llk_geometry_fit(int rows, int columns, int width, int height);

/* With the margin. */
int llk_geometry_width(const LlkGeometry *geometry);
int llk_geometry_height(const LlkGeometry *geometry);

graphene_rect_t llk_geometry_cell(const LlkGeometry *geometry, LlkSpot spot);
graphene_point_t llk_geometry_centre(const LlkGeometry *geometry, LlkSpot spot); /* margin too */

/* Off the board for a point that is on no cell. */
LlkSpot llk_geometry_spot_at(const LlkGeometry *geometry, double x, double y);
