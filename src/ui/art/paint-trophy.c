#include "ui/art/paint-trophy.h"

#include "ui/art/palette.h"
#include "ui/art/svg.h"
#include "ui/kit/date-names.h"

/* In the drawing's own units. */
#define SIDE 128
#define MEDALLION_Y 46
#define EMBLEM_SIDE 39
#define PLAQUE_Y 109
#define PLAQUE_WIDTH 96.0
#define LETTER_SIZE 14

static const char *const emblems[] = {
    "snowman",    "lantern",   "kite",     "tulip",      "butterfly", "zongzi",
    "watermelon", "sunflower", "mooncake", "maple-leaf", "teapot",    "pine-tree",
};

static void paint_emblem(cairo_t *cr, const GDate *date)
{
    g_autofree char *path =
        g_strdup_printf("tiles/%s.svg", emblems[g_date_get_month(date) - G_DATE_JANUARY]);

    cairo_save(cr);
    cairo_translate(cr, (SIDE - EMBLEM_SIDE) / 2.0, MEDALLION_Y - EMBLEM_SIDE / 2.0);
    llk_svg_paint(cr, path, EMBLEM_SIDE, EMBLEM_SIDE, NULL);
    cairo_restore(cr);
}

static void engrave(cairo_t *cr, const GDate *date)
{
    g_autofree char *name = llk_date_name_month(date);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold");
    PangoRectangle ink;

    pango_font_description_set_absolute_size(font, LETTER_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, name, -1);
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    cairo_translate(cr, SIDE / 2.0, PLAQUE_Y);
    cairo_scale(cr, MIN(PLAQUE_WIDTH / MAX(ink.width, 1), 1), 1);
    cairo_move_to(cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
    pango_cairo_layout_path(cr, layout);
    llk_paint_color(cr, LLK_INK_COLOR, 1);
    cairo_fill(cr);
}

void llk_paint_trophy(cairo_t *cr, guint32 day, double size)
{
    g_autoptr(GDate) date = g_date_new_julian(day);

    cairo_save(cr);
    cairo_scale(cr, size / SIDE, size / SIDE);
    llk_svg_paint(cr, "art/month-trophy.svg", SIDE, SIDE, NULL);
    paint_emblem(cr, date);
    engrave(cr, date);
    cairo_restore(cr);
}
