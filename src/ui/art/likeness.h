#pragma once

#include <cairo.h>
#include <glib.h>

#define LLK_GLANCE_SIDE 16
#define LLK_GLANCE_BYTES ((gsize)3 * LLK_GLANCE_SIDE * LLK_GLANCE_SIDE)
#define LLK_N_NUDGES 11

/* As much of a square picture as a player takes in while searching a board: a grid of colours. */
typedef struct {
    guint8 values[LLK_GLANCE_BYTES];
} LlkGlance;

/* A picture's glance first, then the same nudged each way, out and in, as by a hand that moved
 * between shots.
 */
typedef struct {
    LlkGlance glances[LLK_N_NUDGES];
    gboolean is_card; /* it is shown whole, and may differ from another in one small letter */
} LlkLikeness;

/* Of a square, opaque image surface. */
void llk_likeness_measure(LlkLikeness *self, cairo_surface_t *image);

/* Whether a player could take one picture for the other. */
gboolean llk_likeness_matches(const LlkLikeness *self, const LlkGlance *other);

/* For cards that match at a glance: whether two image surfaces of this side agree everywhere. */
#define LLK_CLOSE_LOOK_SIDE 64
gboolean llk_likeness_holds_up_close(cairo_surface_t *a, cairo_surface_t *b);
