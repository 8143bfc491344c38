#pragma once

#include <cairo.h>
#include <glib.h>

/* Calms an opaque image towards the window's background, until the window's text can be read on
 * any part of it. */
void llk_veil_apply(cairo_surface_t *image, gboolean dark);
