#pragma once

#include <cairo.h>
#include <glib.h>

/* As llk_svg_paint(), but a bitmap gets the drawing on whole pixels, from a copy that is kept for
 * the next call. So marking a tile parses no SVG. Any thread may call it. */
gboolean llk_picture_cache_paint(cairo_t *cr, const char *resource_path, double width,
                                 double height, GError **error);

/* The bytes kept never exceed this. */
#define LLK_PICTURE_CACHE_LIMIT ((gsize)4 << 20)
gsize llk_picture_cache_get_size(void);
