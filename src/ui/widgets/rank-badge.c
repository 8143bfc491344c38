#include "ui/widgets/rank-badge.h"

#include <math.h>

#include "game/race/rank.h"
#include "ui/art/palette.h"
#include "ui/art/svg.h"
#include "ui/widgets/canvas.h"

/* It is drawn in a square of this side, around the origin. */
#define SIDE 128.0
#define RIM_RADIUS 46.0
#define FACE_RADIUS 33.0
#define PICTURE_SIDE 52.0
#define INK 0x4a2a1f
#define FACE 0xfff6df
#define RED 0xe2403a
#define GOLD 0xffd53d

typedef struct {
    LlkColor light;
    LlkColor dark;
    int lobes;    /* 0 for a plain disc */
    double depth; /* of the notches between them */
    gboolean is_pointed;
    gboolean has_ribbons;
    int feathers; /* in each wing */
    gboolean has_crown;
} Medal;

static const Medal medals[LLK_N_RANKS] = {
    {0xe0bd8c, 0xbd925c, 0, 0, FALSE, FALSE, 0, FALSE},
    {0x9ed36a, 0x5fa63f, 6, 6, TRUE, FALSE, 0, FALSE},
    {0x8fd3f4, 0x4aa3df, 12, 7, FALSE, FALSE, 0, FALSE},
    {0xffb3c7, 0xf07a9b, 5, 11, FALSE, TRUE, 0, FALSE},
    {0xf0b27a, 0xc9793a, 8, 9, FALSE, TRUE, 0, FALSE},
    {0xf1f5f8, 0xaebbc7, 8, 10, TRUE, TRUE, 2, FALSE},
    {0xffd53d, 0xf5a21b, 16, 9, TRUE, TRUE, 3, FALSE},
    {0x6fe0bd, 0x1f9d80, 10, 9, FALSE, TRUE, 4, FALSE},
    {0xff6b57, 0xc92a2a, 12, 10, TRUE, TRUE, 4, TRUE},
};

static void fill_and_outline(cairo_t *cr, LlkColor color)
{
    llk_paint_color(cr, color, 1);
    cairo_fill_preserve(cr);
    llk_paint_color(cr, INK, 1);
    cairo_stroke(cr);
}

/* The right ribbon and the right wing. */
static void draw_finery(cairo_t *cr, const Medal *medal)
{
    if (medal->has_ribbons) {
        cairo_move_to(cr, 2, 28);
        cairo_line_to(cr, 16, 61);
        cairo_line_to(cr, 24, 51);
        cairo_line_to(cr, 37, 54);
        cairo_line_to(cr, 24, 22);
        cairo_close_path(cr);
        fill_and_outline(cr, medal->has_crown ? GOLD : RED);
    }
    for (int i = medal->feathers - 1; i >= 0; i--) {
        const double tip = 70 - 4.5 * i;

        cairo_save(cr);
        cairo_rotate(cr, -0.55 + 0.3 * i);
        cairo_move_to(cr, 28, 0);
        cairo_curve_to(cr, 40, -12, tip - 8, -8, tip, -6);
        cairo_curve_to(cr, tip - 2, 8, 44, 13, 28, 0);
        fill_and_outline(cr, medal->has_crown ? GOLD : 0xffffff);
        cairo_restore(cr);
    }
}

static void trace_rim(cairo_t *cr, const Medal *medal)
{
    for (int degrees = 0; degrees < 360; degrees++) {
        const double angle = degrees * G_PI / 180;
        /* From 0 at a lobe's tip to 1 in a notch. */
        const double turn = acos(cos(angle * medal->lobes)) / G_PI;
        const double notch = medal->is_pointed ? sin(turn * G_PI_2) : 1 - cos(turn * G_PI_2);
        const double radius = RIM_RADIUS + medal->depth * (0.25 - notch);

        cairo_line_to(cr, radius * sin(angle), -radius * cos(angle));
    }
    cairo_close_path(cr);
}

static void draw_rim(cairo_t *cr, const Medal *medal)
{
    trace_rim(cr, medal);
    llk_paint_color(cr, medal->dark, 1);
    cairo_save(cr);
    cairo_clip(cr);
    cairo_paint(cr);
    cairo_translate(cr, -3.5, -4.5);
    trace_rim(cr, medal);
    llk_paint_color(cr, medal->light, 1);
    cairo_fill(cr);
    cairo_restore(cr);
    trace_rim(cr, medal);
    llk_paint_color(cr, INK, 1);
    cairo_stroke(cr);
}

static void draw_crown(cairo_t *cr)
{
    static const double points[][2] = {{-16, -37}, {-21, -57}, {-9, -49}, {0, -61},
                                       {9, -49},   {21, -57},  {16, -37}};

    for (gsize i = 0; i < G_N_ELEMENTS(points); i++)
        cairo_line_to(cr, points[i][0], points[i][1]);
    cairo_close_path(cr);
    fill_and_outline(cr, GOLD);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    const int level = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(area), "level"));
    const Medal *medal = &medals[level];

    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, MIN(width, height) / SIDE, MIN(width, height) / SIDE);
    cairo_set_line_width(cr, 3);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (int side = 0; side < 2; side++) {
        draw_finery(cr, medal);
        cairo_scale(cr, -1, 1);
    }
    draw_rim(cr, medal);
    cairo_arc(cr, 0, 0, FACE_RADIUS, 0, 2 * G_PI);
    fill_and_outline(cr, FACE);
    if (medal->has_crown)
        draw_crown(cr);
    cairo_translate(cr, -PICTURE_SIDE / 2, -PICTURE_SIDE / 2);
    llk_svg_paint(cr, llk_race_rank_picture(level), PICTURE_SIDE, PICTURE_SIDE, NULL);
}

GtkWidget *llk_rank_badge_new(int level, int size)
{
    GtkWidget *badge = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    g_object_set_data(G_OBJECT(badge), "level", GINT_TO_POINTER(level));
    llk_canvas_init(badge, draw);
    llk_canvas_set_size(badge, size, size);
    gtk_widget_add_css_class(badge, "rank-badge");
    return badge;
}
