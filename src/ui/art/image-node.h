#pragma once

#include <gtk/gtk.h>

/* A node that shows an ARGB image in `widget`'s window. The image must not change any more, and its
 * device scale and offset must place it at `bounds`. */
GskRenderNode *llk_image_node_new(GtkWidget *widget, cairo_surface_t *image,
                                  const graphene_rect_t *bounds);

/* Takes `drawing`, and returns a node that looks the same and is quick to draw again. */
GskRenderNode *llk_flatten(GtkWidget *widget, GskRenderNode *drawing);

/* Appends what was drawn on `part`, and frees that. GTK repaints a whole container, such as the
 * board, once a few dozen of its children have changed. A part counts as one child. */
void llk_append_part(GtkSnapshot *snapshot, GtkSnapshot *part);
