#include "ui/art/palette.h"

#include <adwaita.h>

static const LlkPalette light = {
    .table = 0x4c9a84,
    .table_alpha = 1,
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
    .table_alpha = 1,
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
    .table_alpha = 1,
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

/* Light, then dark. With the veiled scene showing through, each is as deep as the plain table. */
static const struct {
    LlkColor table;
    LlkColor rim;
    double alpha;
} scene_tables[LLK_N_SCENES][2] = {
    [LLK_SCENE_BAMBOO_GROVE] = {{0x00643c, 0x2f7d57, 0.64}, {0x1f4636, 0x35624c, 0.68}},
    [LLK_SCENE_LOTUS_POND] = {{0x005c66, 0x23808a, 0.64}, {0x17444c, 0x2c626b, 0.68}},
    [LLK_SCENE_WATER_TOWN] = {{0x1f4c66, 0x4b7085, 0.64}, {0x293d4d, 0x42596c, 0.68}},
    [LLK_SCENE_LANTERN_NIGHT] = {{0x661a42, 0x864663, 0.64}, {0x47263d, 0x6a3d56, 0.68}},
    [LLK_SCENE_TERRACES] = {{0x365e0c, 0x5d7a33, 0.64}, {0x354222, 0x516036, 0.68}},
    [LLK_SCENE_SNOWY_SUMMIT] = {{0x343f82, 0x5d669b, 0.64}, {0x303657, 0x4b5380, 0.68}},
};

const LlkPalette *llk_palette_get(void)
{
    AdwStyleManager *styles = adw_style_manager_get_default();

    if (adw_style_manager_get_high_contrast(styles))
        return &high_contrast;
    return adw_style_manager_get_dark(styles) ? &dark : &light;
}

const LlkPalette *llk_palette_for_scene(LlkScene scene)
{
    static LlkPalette palettes[LLK_N_SCENES][2];
    const LlkPalette *plain = llk_palette_get();

    if (scene == LLK_SCENE_PLAIN || plain == &high_contrast)
        return plain;

    const int form = plain == &dark;
    LlkPalette *palette = &palettes[scene][form];

    if (palette->scene != scene) {
        *palette = *plain;
        palette->scene = scene;
        palette->table = scene_tables[scene][form].table;
        palette->table_rim = scene_tables[scene][form].rim;
        palette->table_alpha = scene_tables[scene][form].alpha;
    }
    return palette;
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
