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

/* Light, then dark. The scene shows through as the tiles go, but never outshines a line. */
#define SCENE_TABLE_ALPHA 0.58
static const LlkColor scene_tables[LLK_N_SCENES][2] = {
    [LLK_SCENE_BAMBOO_GROVE] = {0x00643c, 0x12301f},
    [LLK_SCENE_LOTUS_POND] = {0x005c66, 0x0c2f36},
    [LLK_SCENE_WATER_TOWN] = {0x1f4c66, 0x182836},
    [LLK_SCENE_LANTERN_NIGHT] = {0x661a42, 0x33162a},
    [LLK_SCENE_TERRACES] = {0x365e0c, 0x222d12},
    [LLK_SCENE_SNOWY_SUMMIT] = {0x343f82, 0x1d2240},
};
static const LlkColor scene_rims[2] = {LLK_INK_COLOR, 0x0a100f};

const LlkPalette *llk_palette_get(void)
{
    AdwStyleManager *styles = adw_style_manager_get_default();

    if (adw_style_manager_get_high_contrast(styles))
        return &high_contrast;
    return adw_style_manager_get_dark(styles) ? &dark : &light;
}

const LlkPalette *llk_palette_for_scene(LlkScene scene)
{
    const LlkPalette *plain = llk_palette_get();

    return plain == &high_contrast ? plain : llk_palette_for_theme(scene, plain == &dark);
}

const LlkPalette *llk_palette_for_theme(LlkScene scene, gboolean is_dark)
{
    static LlkPalette palettes[LLK_N_SCENES][2];
    const LlkPalette *plain = is_dark ? &dark : &light;

    if (scene == LLK_SCENE_PLAIN)
        return plain;

    const int form = is_dark ? 1 : 0;
    LlkPalette *palette = &palettes[scene][form];

    if (palette->scene != scene) {
        *palette = *plain;
        palette->scene = scene;
        palette->table = scene_tables[scene][form];
        palette->table_rim = scene_rims[form];
        palette->table_alpha = SCENE_TABLE_ALPHA;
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

GdkTexture *llk_texture_new_for_image(cairo_surface_t *image)
{
    cairo_surface_flush(image);

    const int height = cairo_image_surface_get_height(image);
    const gsize stride = (gsize)cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(image), stride * (gsize)height,
        (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(image));

    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  pixels, stride);
}
