#pragma once

#include "ui/art/scene.h"

typedef guint32 LlkColor; /* 0xRRGGBB */

#define LLK_HINT_COLOR 0x1560c4
/* The outline of the pictures, and of whatever is drawn in their style. */
#define LLK_INK_COLOR 0x4a2a1f
#define LLK_GOLD_COLOR 0xffc21a

/* The board's colours. Tiles stay light in every theme, because the pictures are drawn for it. */
typedef struct {
    LlkScene scene;
    LlkColor table;
    double table_alpha; /* a scene shows faintly through the table */
    LlkColor table_rim;
    LlkColor on_table;
    LlkColor face;
    LlkColor side;
    LlkColor edge;
    LlkColor stone;
    LlkColor stone_mark;
    LlkColor focus;
    LlkColor focus_halo;
} LlkPalette;

/* For the theme in force. Palettes never change, and live as long as the process. */
const LlkPalette *llk_palette_get(void); /* the plain table's */
const LlkPalette *llk_palette_for_scene(LlkScene scene);

/* Whatever theme is in force. */
const LlkPalette *llk_palette_for_theme(LlkScene scene, gboolean is_dark);

GdkRGBA llk_color_to_rgba(LlkColor color, double alpha);
void llk_paint_color(cairo_t *cr, LlkColor color, double alpha);
void llk_paint_rounded(cairo_t *cr, double x, double y, double width, double height, double radius);

/* Shares the pixels of an ARGB image, which must not change any more. */
GdkTexture *llk_texture_new_for_image(cairo_surface_t *image);
