#pragma once

#include "core/path.h"
#include "ui/art/palette.h"
#include "ui/board/geometry.h"

typedef enum {
    LLK_LINE_MATCH,
    LLK_LINE_EXAMPLE,
    LLK_LINE_HINT,
    LLK_LINE_BLOCKED,
    LLK_LINE_NOT_YET, /* blocked too, but between words that were known */
} LlkLineStyle;

/* `progress`, from 0 to 1, is how much of the line is drawn. */
void llk_paint_line(cairo_t *cr, const LlkGeometry *geometry, const LlkPath *path,
                    LlkLineStyle style, double progress);

/* Marks what stands in a line's way. */
void llk_paint_cross(cairo_t *cr, const LlkGeometry *geometry, LlkSpot spot);

/* Holds all that the two may paint for a path. */
graphene_rect_t llk_line_bounds(const LlkGeometry *geometry, const LlkPath *path);
