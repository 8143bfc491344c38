#pragma once

#include <gio/gio.h>

#include "ui/photos/ground.h"
#include "ui/photos/omission.h"

typedef struct {
    GBytes *jpeg;       /* the caller's to free; NULL after a flaw */
    const char *format; /* the file's, as in LlkImageFormat */
    LlkGround ground;
} LlkShrunk;

/* Makes the JPEG of an LlkOriginal: upright, smaller, opaque, and with none of the file's metadata.
 * It blocks, and several threads may call it. `file` is a regular one of `size` bytes. After a
 * cancellation the flaw means nothing. */
LlkFileFlaw llk_shrink_image(GFile *file, goffset size, GCancellable *cancellable,
                             LlkShrunk *shrunk);
