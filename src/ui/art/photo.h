#pragma once

#include <gio/gio.h>

#include "core/position.h"
#include "ui/art/likeness.h"

#define LLK_MAX_PHOTOS LLK_N_TYPES

/* The most that a stored copy measures, in pixels. */
#define LLK_PHOTO_SHORT_SIDE 256
#define LLK_PHOTO_LONG_SIDE 1024

/* A centre says where the square crop lies along the longer side, in percent of its travel. */
#define LLK_CENTRE_MIDDLE 50
#define LLK_CENTRE_END 100

#define LLK_PHOTO_CORNER 0.13 /* its radius, as a share of the side */

/* A small uncropped JPEG, with a name and a centre. It never changes, so threads can share it. */
#define LLK_TYPE_PHOTO (llk_photo_get_type())
G_DECLARE_FINAL_TYPE(LlkPhoto, llk_photo, LLK, PHOTO, GObject)

LlkPhoto *llk_photo_new(const char *name, GBytes *jpeg, int centre, const LlkGlance *glance);

const char *llk_photo_get_name(LlkPhoto *self);
GBytes *llk_photo_get_jpeg(LlkPhoto *self);
int llk_photo_get_centre(LlkPhoto *self);
const LlkGlance *llk_photo_get_glance(LlkPhoto *self);

/* Fills a box at the origin with the crop, in rounded corners. */
gboolean llk_photo_paint(LlkPhoto *self, cairo_t *cr, double width, double height, GError **error);

/* The whole of a stored copy, as a new image surface. */
cairo_surface_t *llk_photo_decode(GBytes *jpeg, GError **error);
cairo_rectangle_int_t llk_photo_find_crop(cairo_surface_t *image, int centre);
void llk_photo_measure(cairo_surface_t *image, int centre, LlkLikeness *likeness);

/* Text on one line, with no space around it. It may be empty. */
char *llk_photo_clean_name(const char *text);

/* These look among an array of LlkPhoto, pass over `except`, and give NULL if there is none. */
LlkPhoto *llk_photo_find_named(const GPtrArray *photos, const char *name, LlkPhoto *except);
LlkPhoto *llk_photo_find_alike(const GPtrArray *photos, GBytes *jpeg, const LlkLikeness *likeness,
                               LlkPhoto *except);
