#include "ui/board/paint-line.h"

#include <math.h>

#define BLOCKED_COLOR 0xd61f2c

static const struct {
    LlkColor core;
    LlkColor casing;
    /* Lines that stay a while stop at the tiles' edges, to leave the pictures in view. */
    gboolean spares_tiles;
} styles[] = {
    [LLK_LINE_MATCH] = {0xfff3b0, 0xf76707, FALSE},
    [LLK_LINE_EXAMPLE] = {0xfff3b0, 0xf76707, TRUE},
    [LLK_LINE_HINT] = {0xffffff, LLK_HINT_COLOR, TRUE},
    [LLK_LINE_BLOCKED] = {BLOCKED_COLOR, 0xffffff, TRUE},
    [LLK_LINE_NOT_YET] = {0x23863a, 0xffffff, TRUE},
};

static void stroke_twice(cairo_t *cr, LlkColor core, LlkColor casing, double width)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    llk_paint_color(cr, casing, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
    llk_paint_color(cr, core, 1);
    cairo_set_line_width(cr, width * 0.48);
    cairo_stroke(cr);
}

static float distance(const graphene_point_t *a, const graphene_point_t *b)
{
    return graphene_point_distance(a, b, NULL, NULL);
}

/* To just inside the tile's rim. */
static void shorten(graphene_point_t *end, const graphene_point_t *towards,
                    const LlkGeometry *geometry)
{
    const int across = end->y == towards->y ? geometry->cell_width
                                            : MIN(geometry->cell_width, geometry->cell_height);
    const float by = (float)across / 2 - (float)llk_geometry_unit(geometry) * 0.12F;

    graphene_point_interpolate(end, towards, by / distance(end, towards), end);
}

void llk_paint_line(cairo_t *cr, const LlkGeometry *geometry, const LlkPath *path,
                    LlkLineStyle style, double progress)
{
    const int last = path->n_points - 1;
    const double width = MAX(llk_geometry_unit(geometry) * 0.15, 5);
    graphene_point_t points[G_N_ELEMENTS(path->points)] = {0};
    double left = 0;

    for (int i = 0; i <= last; i++)
        points[i] = llk_geometry_centre(geometry, path->points[i]);
    if (styles[style].spares_tiles) {
        shorten(&points[0], &points[1], geometry);
        shorten(&points[last], &points[last - 1], geometry);
    }
    for (int i = 1; i <= last; i++)
        left += distance(&points[i - 1], &points[i]) * progress;

    cairo_save(cr);
    cairo_move_to(cr, points[0].x, points[0].y);
    for (int i = 1; i <= last && left > 0; i++) {
        const double length = distance(&points[i - 1], &points[i]);
        graphene_point_t reached;

        graphene_point_interpolate(&points[i - 1], &points[i], MIN(left / length, 1), &reached);
        cairo_line_to(cr, reached.x, reached.y);
        left -= length;
    }
    if (style == LLK_LINE_BLOCKED || style == LLK_LINE_NOT_YET)
        cairo_set_dash(cr, (const double[]){width * 0.6, width * 1.3}, 2, 0);
    stroke_twice(cr, styles[style].core, styles[style].casing, width);
    cairo_restore(cr);
}

void llk_paint_cross(cairo_t *cr, const LlkGeometry *geometry, LlkSpot spot)
{
    const graphene_point_t centre = llk_geometry_centre(geometry, spot);
    const double radius = llk_geometry_unit(geometry) * 0.24;
    const double arm = radius * 0.38;

    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    llk_paint_color(cr, BLOCKED_COLOR, 1);
    cairo_fill_preserve(cr);
    for (int sign = -1; sign <= 1; sign += 2) {
        cairo_move_to(cr, centre.x - arm, centre.y - sign * arm);
        cairo_line_to(cr, centre.x + arm, centre.y + sign * arm);
    }
    llk_paint_color(cr, 0xffffff, 1);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, radius * 0.22);
    cairo_stroke(cr);
}

graphene_rect_t llk_line_bounds(const LlkGeometry *geometry, const LlkPath *path)
{
    const float padding = (float)llk_geometry_unit(geometry) * 0.3F;
    graphene_rect_t bounds = {llk_geometry_centre(geometry, path->points[0]), {0, 0}};

    for (int i = 1; i < path->n_points; i++) {
        const graphene_point_t point = llk_geometry_centre(geometry, path->points[i]);

        graphene_rect_expand(&bounds, &point, &bounds);
    }
    graphene_rect_inset(&bounds, -padding, -padding);
    graphene_rect_round_extents(&bounds, &bounds);
    return bounds;
}
