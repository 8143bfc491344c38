#pragma once

#include <gio/gio.h>

#include "core/position.h"
#include "ui/art/crop.h"
#include "ui/art/likeness.h"

#define LLK_MAX_PHOTOS LLK_N_TYPES

/* The most that a stored JPEG measures, in pixels. */
#define LLK_PHOTO_LONG_SIDE 2560

/* Until version 2.4 a tile's JPEG was not square. Its centre says where the square lies along the
 * longer side, in percent of its travel. */
#define LLK_CENTRE_MIDDLE 50
#define LLK_CENTRE_END 100

#define LLK_PHOTO_CORNER 0.13 /* its radius, as a share of the side */

/* What a tile was cut from: a larger, uncropped JPEG. Only editing needs it. */
typedef struct {
    GBytes *jpeg;
    LlkCrop crop;
} LlkOriginal;

/* A tile's small JPEG, with a name. It never changes, so threads can share it. */
#define LLK_TYPE_PHOTO (llk_photo_get_type())
G_DECLARE_FINAL_TYPE(LlkPhoto, llk_photo, LLK, PHOTO, GObject)

/* `id` is 32 hexadecimal digits, and lasts through edits. `original` may be NULL. */
LlkPhoto *llk_photo_new(const char *id, const char *name, GBytes *jpeg, int centre,
                        const LlkGlance *glance, const LlkOriginal *original);
/* The same tile, under a name that is numbered if one of `photos` has it. */
LlkPhoto *llk_photo_copy(LlkPhoto *self, const char *name, const GPtrArray *photos);

const char *llk_photo_get_id(LlkPhoto *self);
const char *llk_photo_get_name(LlkPhoto *self);
GBytes *llk_photo_get_jpeg(LlkPhoto *self);
int llk_photo_get_centre(LlkPhoto *self);
const LlkGlance *llk_photo_get_glance(LlkPhoto *self);
const LlkOriginal *llk_photo_get_original(LlkPhoto *self); /* NULL unless it is at hand */

/* The tile's own JPEG in the place of an original. */
LlkOriginal llk_photo_as_original(LlkPhoto *self);

/* Fills a box at the origin with the tile, in rounded corners. */
gboolean llk_photo_paint(LlkPhoto *self, cairo_t *cr, double width, double height, GError **error);

/* The whole of a stored JPEG, as a new image surface. */
cairo_surface_t *llk_photo_decode(GBytes *jpeg, GError **error);

/* Text on one line, with no space around it. It may be empty. */
char *llk_photo_clean_name(const char *text);

/* These look among an array of LlkPhoto, pass over `except`, and give NULL if there is none. */
LlkPhoto *llk_photo_find_named(const GPtrArray *photos, const char *name, LlkPhoto *except);
LlkPhoto *llk_photo_find_alike(const GPtrArray *photos, LlkPhoto *photo,
                               const LlkLikeness *likeness, LlkPhoto *except);
