#pragma once

#include <cairo.h>
#include <glib.h>

/* The square of an image that a tile shows, in the image's pixels. It may be larger than the
 * image, and the ground then fills the rest. */
typedef struct {
    double x; /* of its middle */
    double y;
    double side;
    guint32 ground; /* 0xRRGGBB */
} LlkCrop;

/* The sides of the closest crop, of the largest that the image fills, and of one that shows it all
 * clear of a tile's corners. */
double llk_crop_closest_side(cairo_surface_t *image);
double llk_crop_filled_side(cairo_surface_t *image);
double llk_crop_whole_side(cairo_surface_t *image);

/* The nearest crop within those sides that shows no more ground than it must. Any numbers do. */
LlkCrop llk_crop_confine(LlkCrop crop, cairo_surface_t *image);

/* Covers the clip with the image on its ground, so that the crop is the square of `side` at the
 * origin. */
void llk_crop_paint(LlkCrop crop, cairo_surface_t *image, cairo_t *cr, double side,
                    cairo_filter_t filter);
