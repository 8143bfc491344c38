#pragma once

#include <cairo.h>
#include <glib.h>

/* The trophy of the month that has this day, in a square at the origin. For the main thread. */
void llk_paint_trophy(cairo_t *cr, guint32 day, double size);
