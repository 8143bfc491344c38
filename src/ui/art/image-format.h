#pragma once

#include <glib.h>

/* What an image file's bytes tell without being decoded. */
typedef struct {
    const char *mime_type; /* NULL if it is no format that photos come in */
    gboolean is_cut_short; /* the decoders would fill in the rest, and report nothing */
    gboolean is_streamed;  /* it shrinks as it is decoded, so its full size is never in memory */
    int longer_side;       /* of a JPEG, in pixels; otherwise 0 */
} LlkImageFormat;

LlkImageFormat llk_image_format_detect(GBytes *bytes);
