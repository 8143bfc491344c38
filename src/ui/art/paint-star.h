#pragma once

#include "ui/art/palette.h"

typedef struct {
    int points;
    double waist; /* the inner radius, as a share of the outer */
    LlkColor fill;
    double alpha;
} LlkStarShape;

/* Around the origin, with a point upwards, and outlined in ink. */
void llk_paint_star(cairo_t *cr, double radius, double line_width, LlkStarShape shape);
