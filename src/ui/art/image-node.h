#pragma once

#include <gtk/gtk.h>

/* A node that shows an ARGB image in `widget`'s window. The image must not change any more, and its
 * device scale and offset must place it at `bounds`. */
GskRenderNode *llk_image_node_new(GtkWidget *widget, cairo_surface_t *image,
                                  const graphene_rect_t *bounds);

/* The same for a large, opaque image at the origin. */
GskRenderNode *llk_backdrop_node_new(GtkWidget *widget, cairo_surface_t *image);

/* Takes `drawing`, and returns a node that looks the same and is quick to draw again. */
GskRenderNode *llk_flatten(GtkWidget *widget, GskRenderNode *drawing);

/* Appends what was drawn on `part`, and frees that. GTK repaints a whole container, such as the
 * board, once its changes take more than 30 rectangles. A part confines that to itself, and takes a
 * single rectangle whenever its `version`, from 0, has changed. */
void llk_append_part(GtkSnapshot *snapshot, GtkSnapshot *part, int version);
