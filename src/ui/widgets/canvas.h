#pragma once

#include <gtk/gtk.h>

/* What the small drawn widgets share. `area` is a GtkDrawingArea. */

/* Centres it, and draws it again when the theme changes. Out of view it may be drawn later. */
void llk_canvas_init(gpointer area, GtkDrawingAreaDrawFunc draw);
void llk_canvas_set_size(gpointer area, int width, int height);

/* For the "size" property of a square one. */
GParamSpec *llk_canvas_new_size_spec(void);

void llk_canvas_fill_table(cairo_t *cr, int width, int height, double radius);
