#pragma once

#include <cairo.h>
#include <glib.h>

/* Centres a drawing in a box at the origin, as large as fits. `resource_path` is relative to the
 * game's resources, such as "art/tea.svg". Any thread may call it. */
gboolean llk_svg_paint(cairo_t *cr, const char *resource_path, double width, double height,
                       GError **error);
