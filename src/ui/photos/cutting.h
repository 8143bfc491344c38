#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "ui/art/photo.h"

/* Only an opaque image's pixels reach the JPEG. NULL if it could not be written. */
GBytes *llk_encode_jpeg(GdkPixbuf *image, const char *quality);

/* Cuts a tile from an original, which `image` shows. It blocks. NULL as above. */
LlkPhoto *llk_cut_photo(const char *id, const char *name, const LlkOriginal *original,
                        cairo_surface_t *image, LlkLikeness *likeness);
