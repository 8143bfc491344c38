#pragma once

#include <gio/gio.h>

#include "ui/photos/omission.h"

/* Makes the copy that an LlkPhoto holds: upright, small, opaque, and with none of the original's
 * metadata. It blocks, and several threads may call it. `file` is a regular one of `size` bytes.
 * After a cancellation the flaw means nothing. */
LlkFileFlaw llk_shrink_image(GFile *file, goffset size, GCancellable *cancellable, GBytes **jpeg);
