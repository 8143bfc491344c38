#pragma once

#include <glib.h>

/* The pages of a database file with its write-ahead log played in, however damaged they are. It
 * takes no lock and writes nothing. A missing file is empty, and a page that cannot be read is
 * zeros. Returns NULL and sets an errno if the disk itself seems to be at fault. */
GBytes *llk_image_read(const char *path, int *fault);

/* From the header: the format's version, or 0 if it is not our database's. */
int llk_image_get_version(GBytes *image);

static inline guint32 llk_image_number(const guint8 *at)
{
    return (guint32)at[0] << 24 | (guint32)at[1] << 16 | (guint32)at[2] << 8 | at[3];
}
