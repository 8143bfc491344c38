#include "ui/board/palette.h"

#include <adwaita.h>

static const LlkPalette light = {
    .table = 0x4c9a84,
    .table_rim = 0x3f8571,
    .on_table = 0xffffff,
    .face = 0xfffaf0,
    .side = 0xe3c592,
    .edge = 0xb8935a,
    .stone = 0x717c86,
    .stone_mark = 0x28403c,
    .focus = 0x14213d,
    .focus_halo = 0xffffff,
};

static const LlkPalette dark = {
    .table = 0x24463f,
    .table_rim = 0x2f574e,
    .on_table = 0xe9f5f0,
    .face = 0xf0e8d8,
    .side = 0xbfa172,
    .edge = 0x7d6540,
    .stone = 0x66717b,
    .stone_mark = 0x7f8b95,
    .focus = 0x14213d,
    .focus_halo = 0xffffff,
};

static const LlkPalette high_contrast = {
    .table = 0x06231c,
    .table_rim = 0x8fe3c9,
    .on_table = 0xffffff,
    .face = 0xffffff,
    .side = 0xb5b5b5,
    .edge = 0x000000,
    .stone = 0x7b8791,
    .stone_mark = 0x7b8791,
    .focus = 0x000000,
    .focus_halo = 0x00e5ff,
};

const LlkPalette *llk_palette_get(void)
{
    AdwStyleManager *styles = adw_style_manager_get_default();

    if (adw_style_manager_get_high_contrast(styles))
        return &high_contrast;
    return adw_style_manager_get_dark(styles) ? &dark : &light;
}

GdkRGBA llk_color_to_rgba(LlkColor color, double alpha)
{
    return (GdkRGBA){(float)(color >> 16 & 0xff) / 255, (float)(color >> 8 & 0xff) / 255,
                     (float)(color & 0xff) / 255, (float)alpha};
}

void llk_paint_color(cairo_t *cr, LlkColor color, double alpha)
{
    const GdkRGBA rgba = llk_color_to_rgba(color, alpha);

    gdk_cairo_set_source_rgba(cr, &rgba);
}

void llk_paint_rounded(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}
