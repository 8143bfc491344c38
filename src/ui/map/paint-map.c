#include "ui/map/paint-map.h"

#include <adwaita.h>
#include <math.h>

#include "store/player/progress.h"
#include "ui/widgets/layout-preview.h"

#define STAR_COLOR 0xf5a90b

static gboolean is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}

static void stroke(cairo_t *cr, LlkColor color, double width)
{
    llk_paint_color(cr, color, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
}

void llk_map_append_path(GtkSnapshot *snapshot, const LlkStop *from, const LlkStop *to,
                         LlkRouteSize size, gboolean walked)
{
    const LlkWay way = llk_route_trace(from, to, size);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT((float)from->x, (float)from->y, 0, 0);

    for (int i = 1; i < way.count; i++)
        graphene_rect_expand(
            &bounds, &GRAPHENE_POINT_INIT((float)way.points[i].x, (float)way.points[i].y), &bounds);
    graphene_rect_inset(&bounds, -LLK_ROAD_WIDTH, -LLK_ROAD_WIDTH);
    graphene_rect_round_extents(&bounds, &bounds);

    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);

    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_move_to(cr, from->x, from->y);
    for (int i = 1; i < way.count; i += 3)
        cairo_curve_to(cr, way.points[i].x, way.points[i].y, way.points[i + 1].x,
                       way.points[i + 1].y, way.points[i + 2].x, way.points[i + 2].y);
    if (walked) {
        stroke(cr, 0x6b4226, LLK_ROAD_WIDTH);
        stroke(cr, is_dark() ? 0xe0b055 : 0xffd98a, LLK_ROAD_WIDTH - 5);
        cairo_set_dash(cr, (const double[]){7, 11}, 2, 0);
        stroke(cr, 0xcf4a2b, 3.5);
    } else {
        cairo_set_dash(cr, (const double[]){0, 19}, 2, 0);
        stroke(cr, is_dark() ? 0x111a24 : 0x8a7660, 13);
        stroke(cr, is_dark() ? 0xa9b6cc : 0xfffaf0, 9.5);
    }
    cairo_destroy(cr);
}

static void fill_puffs(cairo_t *cr, int width, double y, int phase, LlkColor color)
{
    for (int i = 0; i * 34 < width + 34; i++) {
        const double wobble = sin(i * 2.4 + phase);

        cairo_new_sub_path(cr);
        cairo_arc(cr, i * 34, y + 5 * sin(i * 0.9 + phase), 24 + 4 * wobble, 0, 2 * G_PI);
    }
    llk_paint_color(cr, color, 1);
    cairo_fill(cr);
}

void llk_map_append_clouds(GtkSnapshot *snapshot, int width, double y)
{
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot,
        &GRAPHENE_RECT_INIT(0, (float)y - LLK_CLOUDS_REACH, (float)width, 2 * LLK_CLOUDS_REACH));

    fill_puffs(cr, width, y + 5, 2, is_dark() ? 0x39486e : 0xdfe9f3);
    fill_puffs(cr, width, y - 4, 0, is_dark() ? 0x4d5f8a : 0xffffff);
    cairo_destroy(cr);
}

void llk_map_paint_preview(cairo_t *cr, const LlkPosition *layout, const LlkPalette *palette,
                           gboolean locked, int width, int height)
{
    /* A scene's light table is a deep colour, made for a pale ground to show through. */
    const double alpha = is_dark() ? 1 : MAX(palette->table_alpha, 0.78);

    llk_paint_rounded(cr, 0, 0, width, height, 8);
    if (!locked) {
        llk_paint_color(cr, palette->face, 1);
        cairo_fill_preserve(cr);
    }
    llk_paint_color(cr, palette->table, locked ? 0.5 : alpha);
    cairo_fill(cr);
    llk_paint_layout(cr, layout, palette, width, height, 5);
}

void llk_map_paint_stars(cairo_t *cr, int stars, int width, int height)
{
    const double radius = 0.46 * height;

    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 1.2);
    for (int star = 0; star < LLK_MAX_STARS; star++) {
        const double x = width / 2.0 + (star - (LLK_MAX_STARS - 1) / 2.0) * 1.15 * height;

        for (int point = 0; point < 10; point++) {
            const double reach = point % 2 == 0 ? radius : 0.52 * radius;

            cairo_line_to(cr, x + reach * sin(point * G_PI / 5),
                          0.54 * height - reach * cos(point * G_PI / 5));
        }
        cairo_close_path(cr);
        if (star < stars) {
            llk_paint_color(cr, STAR_COLOR, 1);
            cairo_fill_preserve(cr);
        }
        llk_paint_color(cr, star < stars ? 0xc47a08 : 0x857b6c, 1);
        cairo_stroke(cr);
    }
}
