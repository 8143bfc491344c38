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
} LlkLikeness;

/* Of a square within an opaque image surface. */
void llk_likeness_measure(LlkLikeness *self, cairo_surface_t *image, int x, int y, int side);

/* Whether a player could take one picture for the other. */
gboolean llk_likeness_matches(const LlkLikeness *self, const LlkGlance *other);
