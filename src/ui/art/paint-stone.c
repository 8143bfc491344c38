#include "ui/art/paint-stone.h"

#include "ui/art/svg.h"

/* A rough, dark boulder with no picture: nothing like a tile. */
static void paint_boulder(cairo_t *cr, const LlkPalette *palette)
{
    static const struct {
        LlkColor tint;
        double alpha;
        int n_points;
        double points[9][2];
    } facets[] = {
        {0xffffff, 0.22, 5, {{14, 26}, {36, 11}, {68, 13}, {60, 38}, {30, 45}}},
        {0xffffff, 0.08, 4, {{68, 13}, {88, 32}, {92, 60}, {60, 38}}},
        {0x000000, 0.26, 7, {{92, 60}, {84, 84}, {56, 91}, {22, 87}, {8, 62}, {34, 72}, {66, 70}}},
    };
    static const double outline[][2] = {{14, 26}, {36, 11}, {68, 13}, {88, 32}, {92, 60},
                                        {84, 84}, {56, 91}, {22, 87}, {8, 62}};

    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (gsize i = 0; i < G_N_ELEMENTS(outline); i++)
        cairo_line_to(cr, outline[i][0], outline[i][1]);
    cairo_close_path(cr);
    llk_paint_color(cr, 0x222c31, 1);
    cairo_set_line_width(cr, 9);
    cairo_stroke_preserve(cr);
    llk_paint_color(cr, palette->stone, 1);
    cairo_fill(cr);

    for (gsize i = 0; i < G_N_ELEMENTS(facets); i++) {
        for (int point = 0; point < facets[i].n_points; point++)
            cairo_line_to(cr, facets[i].points[point][0], facets[i].points[point][1]);
        llk_paint_color(cr, facets[i].tint, facets[i].alpha);
        cairo_fill(cr);
    }
}

static gboolean paint_scene_stone(cairo_t *cr, LlkScene scene)
{
    g_autofree char *path = g_strdup_printf("scenes/%s-stone.svg", llk_scene_nick(scene));

    return llk_svg_paint(cr, path, 100, 100, NULL);
}

void llk_paint_stone(cairo_t *cr, const LlkPalette *palette, int width, int height)
{
    cairo_save(cr);
    cairo_scale(cr, width / 100.0, height / 100.0);
    if (palette->scene == LLK_SCENE_PLAIN || !paint_scene_stone(cr, palette->scene))
        paint_boulder(cr, palette);
    cairo_restore(cr);
}
