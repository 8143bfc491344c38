#pragma once

#include <gtk/gtk.h>

/* A node that shows an ARGB image in `widget`'s window. The image must not change any more, and its
 * device scale and offset must place it at `bounds`. */
GskRenderNode *llk_image_node_new(GtkWidget *widget, cairo_surface_t *image,
                                  const graphene_rect_t *bounds);

/* Takes `drawing`, and returns a node that looks the same and is quick to draw again. */
GskRenderNode *llk_flatten(GtkWidget *widget, GskRenderNode *drawing);
