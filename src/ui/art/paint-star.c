#include "ui/art/paint-star.h"

#include <math.h>

void llk_paint_star(cairo_t *cr, double radius, double line_width, LlkStarShape shape)
{
    for (int i = 0; i < 2 * shape.points; i++) {
        const double reach = i % 2 == 0 ? radius : radius * shape.waist;
        const double angle = i * G_PI / shape.points;

        cairo_line_to(cr, reach * sin(angle), -reach * cos(angle));
    }
    cairo_close_path(cr);
    llk_paint_color(cr, shape.fill, shape.alpha);
    cairo_fill_preserve(cr);
    llk_paint_color(cr, LLK_INK_COLOR, shape.alpha);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, line_width);
    cairo_stroke(cr);
}
