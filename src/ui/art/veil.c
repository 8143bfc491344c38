#include "ui/art/veil.h"

#include <math.h>

#define LEAST_COVER 0.2
#define REMEMBERED_BITS 12

typedef struct {
    guint32 color;
    double limit; /* the luminance on which a caption, at 75% opacity, still has 4.5:1 */
} Veil;

static const Veil light_veil = {0xfffaf0, 0.63};
static const Veil dark_veil = {0x0c1418, 0.068};

typedef struct {
    const Veil *veil;
    double linear[256];
    guint32 before[1 << REMEMBERED_BITS]; /* a drawing has few colours */
    guint32 after[1 << REMEMBERED_BITS];
} Work;

static double luminance(const Work *work, guint32 color)
{
    return 0.2126 * work->linear[color >> 16 & 0xff] + 0.7152 * work->linear[color >> 8 & 0xff] +
           0.0722 * work->linear[color & 0xff];
}

static guint32 mix(guint32 from, guint32 to, double share)
{
    guint32 mixed = 0xff000000;

    for (int shift = 0; shift < 24; shift += 8)
        mixed |=
            (guint32)(0.5 + (from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share)
            << shift;
    return mixed;
}

/* An even veil thick enough for the outlines would wipe out the rest. So each colour gets only the
 * cover that it needs, along a curve that nears the limit and keeps shades in their order. */
static guint32 cover(const Work *work, guint32 color)
{
    const double base = luminance(work, work->veil->color);
    const double room = fabs(work->veil->limit - base);
    const double distance = fabs(luminance(work, color) - base);
    const double allowed = room * tanh(0.6 * distance / room);
    double thin = LEAST_COVER;
    double thick = 1;

    for (int step = 0; step < 8; step++) {
        const double share = (thin + thick) / 2;

        if (fabs(luminance(work, mix(color, work->veil->color, share)) - base) > allowed)
            thin = share;
        else
            thick = share;
    }
    return mix(color, work->veil->color, thick);
}

void llk_veil_apply(cairo_surface_t *image, gboolean dark)
{
    g_autofree Work *work = g_new0(Work, 1);

    work->veil = dark ? &dark_veil : &light_veil;
    for (int i = 0; i < 256; i++)
        work->linear[i] = i <= 10 ? i / 255.0 / 12.92 : pow((i / 255.0 + 0.055) / 1.055, 2.4);

    cairo_surface_flush(image);

    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);
    const int count =
        cairo_image_surface_get_stride(image) / 4 * cairo_image_surface_get_height(image);

    for (int i = 0; i < count; i++) {
        const guint32 color = pixels[i] | 0xff000000;
        const guint32 slot = color * 2654435761U >> (32 - REMEMBERED_BITS);

        if (work->before[slot] != color) {
            work->before[slot] = color;
            work->after[slot] = cover(work, color);
        }
        pixels[i] = work->after[slot];
    }
    cairo_surface_mark_dirty(image);
}
