#include "ui/art/paint-trait.h"

#include <math.h>

#include "ui/art/picture-cache.h"

#define ICE_EDGE 0x2b6bc9
#define STEEL_EDGE 0x474459
#define STEEL 0xd5dcea
/* On narrower tiles these would hide the face. */
#define LEAST_CHAINED_UNIT 20
#define LEAST_COUNTED_UNIT 30

static const struct {
    const char *picture;
    LlkColor color;
} looks[LLK_N_TRAITS] = {
    [LLK_TRAIT_ICE] = {"traits/ice.svg", 0x7fd3fa},
    [LLK_TRAIT_CLOUD] = {"traits/cloud.svg", 0xa99be0},
    [LLK_TRAIT_PADLOCK] = {"traits/padlock.svg", 0x726f8a},
    [LLK_TRAIT_KEY] = {"traits/key.svg", 0xffd53d},
    [LLK_TRAIT_FIRECRACKER] = {"traits/firecracker.svg", 0xf2473f},
};

/* The tile in its cell, side and all. */
typedef struct {
    double x, y, width, height, radius;
    double unit; /* what marks are in proportion to */
} Slab;

const char *llk_trait_get_picture(LlkTrait trait)
{
    return looks[trait].picture;
}

LlkColor llk_trait_get_color(LlkTrait trait)
{
    return looks[trait].color;
}

/* A word's tile is wide, and its marks leave the text room. */
static double get_unit(double width, double height)
{
    return width > 1.3 * height ? MIN(height, 56) : MIN(width, height);
}

graphene_rect_t llk_trait_get_box(LlkTrait trait, double width, double height)
{
    const gboolean on_left = trait == LLK_TRAIT_FIRECRACKER;
    const double size = round(get_unit(width, height) * (on_left ? 0.56 : 0.5));

    return GRAPHENE_RECT_INIT(on_left ? 0 : (float)(width - size), (float)(height - size),
                              (float)size, (float)size);
}

static void trace_slab(cairo_t *cr, const Slab *slab, double inset)
{
    llk_paint_rounded(cr, slab->x + inset, slab->y + inset, slab->width - 2 * inset,
                      slab->height - 2 * inset, MAX(slab->radius - inset, 0.5));
}

static void fill(cairo_t *cr, LlkColor color, double alpha)
{
    llk_paint_color(cr, color, alpha);
    cairo_fill(cr);
}

static void stroke(cairo_t *cr, LlkColor color, double alpha, double width)
{
    llk_paint_color(cr, color, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void fill_and_outline(cairo_t *cr, LlkColor color, LlkColor outline, double width)
{
    llk_paint_color(cr, color, 1);
    cairo_fill_preserve(cr);
    stroke(cr, outline, 1, width);
}

static void paint_rim(cairo_t *cr, const Slab *slab, LlkColor color, double width)
{
    trace_slab(cr, slab, width / 2);
    stroke(cr, color, 1, width);
}

static void paint_picture(cairo_t *cr, const char *path, graphene_rect_t box)
{
    cairo_save(cr);
    cairo_translate(cr, box.origin.x, box.origin.y);
    llk_picture_cache_paint(cr, path, box.size.width, box.size.height, NULL);
    cairo_restore(cr);
}

void llk_stamp_trait(cairo_t *cr, LlkTrait trait, double x, double y, double size)
{
    paint_picture(
        cr, looks[trait].picture,
        GRAPHENE_RECT_INIT((float)(x - size / 2), (float)(y - size / 2), (float)size, (float)size));
}

void llk_trace_burst(cairo_t *cr, double x, double y, double outer, double inner, int points)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < 2 * points; i++) {
        const double radius = i % 2 == 0 ? outer : inner;

        cairo_line_to(cr, x + radius * sin(i * G_PI / points), y - radius * cos(i * G_PI / points));
    }
    cairo_close_path(cr);
}

/* The longest hang at the sides, clear of the face. */
static void trace_icicles(cairo_t *cr, const Slab *slab)
{
    static const double lengths[] = {0.36, 0.2, 0.15, 0.19, 0.3};
    const int count = MAX((int)round(slab->width / slab->unit * 5.4), 2);
    const double step = slab->width / count;

    cairo_move_to(cr, slab->x, slab->y);
    for (int i = 0; i < count; i++) {
        cairo_line_to(cr, slab->x + i * step, slab->y + slab->unit * 0.09);
        cairo_line_to(cr, slab->x + (i + 0.5) * step,
                      slab->y + slab->unit * lengths[i % (int)G_N_ELEMENTS(lengths)]);
    }
    cairo_line_to(cr, slab->x + slab->width, slab->y + slab->unit * 0.09);
    cairo_line_to(cr, slab->x + slab->width, slab->y);
}

static void paint_ice(cairo_t *cr, const Slab *slab)
{
    const double unit = slab->unit;
    const double right = slab->x + slab->width;
    const double bottom = slab->y + slab->height;

    /* Clear in the middle, where a face's colours tell it from others. */
    cairo_pattern_t *glaze = cairo_pattern_create_radial(0, 0, 0.2, 0, 0, 0.62);
    cairo_matrix_t matrix;

    cairo_matrix_init_scale(&matrix, 1 / slab->width, 1 / slab->height);
    cairo_matrix_translate(&matrix, -slab->x - slab->width / 2, -slab->y - slab->height / 2);
    cairo_pattern_set_matrix(glaze, &matrix);
    cairo_pattern_add_color_stop_rgba(glaze, 0, 0.55, 0.85, 1, 0.24);
    cairo_pattern_add_color_stop_rgba(glaze, 1, 0.25, 0.7, 0.96, 0.72);
    trace_slab(cr, slab, 0);
    cairo_clip(cr);
    cairo_set_source(cr, glaze);
    cairo_paint(cr);
    cairo_pattern_destroy(glaze);
    cairo_rectangle(cr, slab->x, bottom - unit * 0.1, slab->width, unit * 0.1);
    fill(cr, 0x52afe8, 0.9);
    trace_slab(cr, slab, unit * 0.05);
    stroke(cr, 0xcdf0ff, 0.7, unit * 0.07);
    for (int i = 0; i < 2; i++) {
        const double reach = unit * (0.62 - 0.15 * i);

        cairo_move_to(cr, right - reach, bottom);
        cairo_line_to(cr, right, bottom - reach);
        stroke(cr, 0xffffff, 0.55, unit * (0.1 - 0.06 * i));
    }
    trace_icicles(cr, slab);
    fill_and_outline(cr, 0xffffff, 0x3b8eea, MAX(unit * 0.022, 0.7));
    llk_trace_burst(cr, slab->x + unit * 0.19, bottom - unit * 0.25, unit * 0.12, unit * 0.035, 4);
    fill(cr, 0xffffff, 1);
    paint_rim(cr, slab, ICE_EDGE, MAX(unit * 0.03, 1));
}

static void paint_cloud(cairo_t *cr, const Slab *slab, double width, double height)
{
    const double size = round(MIN(width, height * 1.2));
    Slab face = *slab;

    face.height -= MAX(round(slab->unit * 0.09), 1);
    trace_slab(cr, slab, 0);
    fill(cr, 0x7565b8, 1);
    trace_slab(cr, &face, 0);
    fill(cr, looks[LLK_TRAIT_CLOUD].color, 1);
    paint_picture(cr, looks[LLK_TRAIT_CLOUD].picture,
                  GRAPHENE_RECT_INIT((float)(width - size) / 2,
                                     (float)(face.y + (face.height - size * 1.04) / 2), (float)size,
                                     (float)size));
}

/* Links lie flat and on edge in turn. */
static void paint_chain(cairo_t *cr, double unit, double from_x, double from_y, double to_x,
                        double to_y)
{
    const double link = unit * 0.25;
    const double line = MAX(unit * 0.035, 1);
    const int count = (int)ceil(hypot(to_x - from_x, to_y - from_y) / link);

    cairo_save(cr);
    cairo_translate(cr, from_x, from_y);
    cairo_rotate(cr, atan2(to_y - from_y, to_x - from_x));
    for (int on_edge = 0; on_edge < 2; on_edge++) {
        for (int i = 0; i < count; i++) {
            if (on_edge) {
                cairo_move_to(cr, (i + 0.58) * link, 0);
                cairo_line_to(cr, (i + 1.12) * link, 0);
            } else {
                llk_paint_rounded(cr, i * link, -link * 0.22, link * 0.7, link * 0.44, link * 0.22);
            }
        }
        llk_paint_color(cr, STEEL_EDGE, 1);
        cairo_set_line_width(cr, 2.1 * line);
        cairo_stroke_preserve(cr);
        stroke(cr, STEEL, 1, line);
    }
    cairo_restore(cr);
}

static void paint_padlock(cairo_t *cr, const Slab *slab, graphene_rect_t box)
{
    const double unit = slab->unit;
    const double bottom = slab->y + slab->height;

    cairo_save(cr);
    trace_slab(cr, slab, 0);
    cairo_clip_preserve(cr);
    fill(cr, 0x5d6685, 0.24);
    paint_rim(cr, slab, 0x8794b1, MAX(unit * 0.075, 1.5));
    paint_rim(cr, slab, STEEL_EDGE, MAX(unit * 0.03, 1));
    if (unit >= LEAST_CHAINED_UNIT)
        paint_chain(cr, unit, slab->x - unit * 0.04, bottom - unit * 0.12, slab->x + slab->width,
                    bottom - unit * 0.26);
    cairo_restore(cr);
    paint_picture(cr, looks[LLK_TRAIT_PADLOCK].picture, box);
}

static void paint_key(cairo_t *cr, const Slab *slab, graphene_rect_t box)
{
    const double radius = box.size.width / 2;
    const double line = MAX(slab->unit * 0.025, 1);

    cairo_arc(cr, box.origin.x + radius, box.origin.y + radius, radius - line / 2, 0, 2 * G_PI);
    fill_and_outline(cr, 0x2b6bc9, 0xffffff, line);
    graphene_rect_inset(&box, roundf(box.size.width * 0.12F), roundf(box.size.width * 0.12F));
    paint_picture(cr, looks[LLK_TRAIT_KEY].picture, box);
}

static void paint_count(cairo_t *cr, int count, double x, double y, double size, LlkColor color)
{
    g_autofree char *text = g_strdup_printf("%d", count);
    cairo_text_extents_t extents;

    cairo_select_font_face(cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size(cr, size * (count < 10 ? 1 : count < 100 ? 0.82 : 0.6));
    cairo_text_extents(cr, text, &extents);
    cairo_move_to(cr, x - extents.x_bearing - extents.width / 2,
                  y - extents.y_bearing - extents.height / 2);
    llk_paint_color(cr, color, 1);
    cairo_show_text(cr, text);
    cairo_new_path(cr);
}

/* The spark holds the count, and creeps along the tile's foot to the firecracker. */
static void paint_fuse(cairo_t *cr, const Slab *slab, LlkFuse fuse, graphene_rect_t box)
{
    const double unit = slab->unit;
    const double radius = MAX(unit * 0.18, 7.5);
    const double farthest = slab->x + slab->width - radius * 0.9;
    const double nearest = MIN(box.size.width * 0.62 + radius * 0.6, farthest);
    const double x = nearest + (farthest - nearest) * (fuse.left - 1) / MAX(fuse.length - 1, 1);
    const double y = box.origin.y + box.size.height - radius - 0.5;
    const gboolean is_short = fuse.left <= LLK_SHORT_FUSE;

    cairo_move_to(cr, box.size.width * 0.3, y + radius * 0.5);
    cairo_curve_to(cr, x * 0.6, y + radius, x * 0.7, y + radius * 0.6, x, y + radius * 0.3);
    llk_paint_color(cr, LLK_INK_COLOR, 1);
    cairo_set_line_width(cr, unit * 0.07);
    cairo_stroke_preserve(cr);
    stroke(cr, 0xeab06a, 1, unit * 0.03);
    paint_picture(cr, looks[LLK_TRAIT_FIRECRACKER].picture, box);
    llk_trace_burst(cr, x, y, radius, radius * 0.8, 10);
    fill_and_outline(cr, is_short ? 0xcf2b36 : 0xffee99, is_short ? LLK_INK_COLOR : 0xec6d1c,
                     MAX(unit * 0.022, 0.8));
    paint_count(cr, fuse.left, x, y, radius * 1.3, is_short ? 0xffffff : LLK_INK_COLOR);
}

static void paint_firecracker(cairo_t *cr, const Slab *slab, LlkFuse fuse, graphene_rect_t box)
{
    if (llk_fuse_is_spent(fuse)) {
        const float less = roundf(box.size.width * 0.25F);

        paint_picture(cr, "traits/firecracker-spent.svg",
                      GRAPHENE_RECT_INIT(box.origin.x, box.origin.y + less, box.size.width - less,
                                         box.size.height - less));
    } else if (fuse.length > 0 && slab->unit >= LEAST_COUNTED_UNIT) {
        paint_fuse(cr, slab, fuse, box);
    } else {
        paint_picture(cr, looks[LLK_TRAIT_FIRECRACKER].picture, box);
    }
}

void llk_paint_trait(cairo_t *cr, LlkTrait trait, LlkFuse fuse, double width, double height)
{
    const double unit = get_unit(width, height);
    const gboolean is_wide = width > 1.3 * height;
    const double gap = is_wide ? 2 : MAX(floor(unit * 0.035), MIN(unit * 0.07, 1));
    const Slab slab = {gap, gap, width - 2 * gap, height - 2 * gap, unit * (is_wide ? 0.08 : 0.17),
                       unit};
    const graphene_rect_t box = llk_trait_get_box(trait, width, height);

    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (trait == LLK_TRAIT_ICE)
        paint_ice(cr, &slab);
    else if (trait == LLK_TRAIT_CLOUD)
        paint_cloud(cr, &slab, width, height);
    else if (trait == LLK_TRAIT_PADLOCK)
        paint_padlock(cr, &slab, box);
    else if (trait == LLK_TRAIT_KEY)
        paint_key(cr, &slab, box);
    else if (trait == LLK_TRAIT_FIRECRACKER)
        paint_firecracker(cr, &slab, fuse, box);
    cairo_restore(cr);
}
