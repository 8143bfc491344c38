#pragma once

#include <glib.h>

/* What an image file's bytes tell without being decoded. */
typedef struct {
    const char
        *name; /* as players know it, such as "HEIC"; NULL if photos come in no such format */
    const char *mime_type;
    guint32 width; /* both are 0 if the header does not give them */
    guint32 height;
    int pixel_bytes;       /* what a pixel takes while the image is decoded whole */
    gboolean is_cut_short; /* some decoders would fill in the rest, and report nothing */
    gboolean is_optional;  /* a system may well have no loader for it */
} LlkImageFormat;

LlkImageFormat llk_image_format_detect(GBytes *bytes);
