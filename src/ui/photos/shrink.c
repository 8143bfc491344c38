#include "ui/photos/shrink.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#include "ui/art/image-format.h"
#include "ui/art/photo.h"

#define MILLION ((gint64)1000000)
#define MAX_BYTES (100 * MILLION)
#define MAX_PIXELS (50 * MILLION)
#define MAX_STREAMED_PIXELS (210 * MILLION)
#define BULKY_FROM_BYTES (12 * MILLION)
#define CHUNK_BYTES ((gsize)256 * 1024)

/* Held for a file or a decoding that takes much memory, so that those go one at a time. */
static GMutex bulky_work;

typedef struct {
    gint64 max_pixels;
    gboolean exceeded;
} Limit;

static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, Limit *limit)
{
    const double scale = (double)LLK_PHOTO_SHORT_SIDE / MAX(MIN(width, height), 1);

    limit->exceeded = (gint64)width * height > limit->max_pixels;
    /* A size of nothing stops a decoder before it allocates. */
    if (limit->exceeded)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    else if (scale < 1)
        gdk_pixbuf_loader_set_size(loader, (int)round(width * scale), (int)round(height * scale));
}

static LlkFileFlaw decode(GBytes *bytes, LlkImageFormat format, GCancellable *cancellable,
                          GdkPixbuf **upright)
{
    g_autoptr(GdkPixbufLoader) loader =
        gdk_pixbuf_loader_new_with_mime_type(format.mime_type, NULL);
    Limit limit = {format.is_streamed ? MAX_STREAMED_PIXELS : MAX_PIXELS, FALSE};
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    gboolean is_good = TRUE;

    if (loader == NULL)
        return LLK_FILE_FLAW_UNSUPPORTED;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), &limit);
    for (gsize at = 0; at < size && is_good && !limit.exceeded; at += CHUNK_BYTES)
        is_good = !g_cancellable_is_cancelled(cancellable) &&
                  gdk_pixbuf_loader_write(loader, data + at, MIN(size - at, CHUNK_BYTES), NULL);
    is_good &= gdk_pixbuf_loader_close(loader, NULL);
    if (limit.exceeded)
        return LLK_FILE_FLAW_TOO_MANY_PIXELS;

    GdkPixbuf *pixbuf =
        is_good && !format.is_cut_short ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;

    *upright = pixbuf != NULL ? gdk_pixbuf_apply_embedded_orientation(pixbuf) : NULL;
    return *upright != NULL ? LLK_FILE_FLAW_NONE : LLK_FILE_FLAW_DAMAGED;
}

/* Only pixels reach the new image. Of a long panorama, it takes the middle. */
static GBytes *encode(GdkPixbuf *upright)
{
    const int full_width = gdk_pixbuf_get_width(upright);
    const int full_height = gdk_pixbuf_get_height(upright);
    const int width = MIN(full_width, LLK_PHOTO_LONG_SIDE);
    const int height = MIN(full_height, LLK_PHOTO_LONG_SIDE);
    g_autoptr(GdkPixbuf) middle = gdk_pixbuf_new_subpixbuf(
        upright, (full_width - width) / 2, (full_height - height) / 2, width, height);
    g_autoptr(GdkPixbuf) opaque = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
    char *buffer;
    gsize size;

    gdk_pixbuf_fill(opaque, 0xffffffff);
    gdk_pixbuf_composite(middle, opaque, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST, 255);
    if (!gdk_pixbuf_save_to_buffer(opaque, &buffer, &size, "jpeg", NULL, "quality", "88", NULL))
        return NULL;
    return g_bytes_new_take(g_realloc(buffer, size), size);
}

/* No more than `size` bytes, even if the file has grown. */
static GBytes *read_file(GFile *file, gsize size, GCancellable *cancellable)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, NULL);
    char *data = g_malloc(size + 1);

    if (stream != NULL &&
        g_input_stream_read_all(G_INPUT_STREAM(stream), data, size, &size, cancellable, NULL))
        return g_bytes_new_take(data, size);
    g_free(data);
    return NULL;
}

static LlkFileFlaw shrink(GFile *file, gsize size, gboolean has_turn, GCancellable *cancellable,
                          GBytes **jpeg)
{
    g_autoptr(GBytes) bytes = read_file(file, size, cancellable);
    g_autoptr(GdkPixbuf) upright = NULL;

    if (bytes == NULL)
        return LLK_FILE_FLAW_UNREADABLE;

    const LlkImageFormat format = llk_image_format_detect(bytes);

    if (format.mime_type == NULL)
        return format.is_cut_short ? LLK_FILE_FLAW_DAMAGED : LLK_FILE_FLAW_UNSUPPORTED;

    GMutexLocker *turn = has_turn || format.is_streamed ? NULL : g_mutex_locker_new(&bulky_work);
    const LlkFileFlaw flaw = decode(bytes, format, cancellable, &upright);

    g_clear_pointer(&turn, g_mutex_locker_free);
    if (flaw != LLK_FILE_FLAW_NONE)
        return flaw;
    *jpeg = encode(upright);
    return *jpeg != NULL ? LLK_FILE_FLAW_NONE : LLK_FILE_FLAW_UNSUPPORTED;
}

LlkFileFlaw llk_shrink_image(GFile *file, goffset size, GCancellable *cancellable, GBytes **jpeg)
{
    if (size > MAX_BYTES)
        return LLK_FILE_FLAW_TOO_MANY_BYTES;

    GMutexLocker *turn = size > BULKY_FROM_BYTES ? g_mutex_locker_new(&bulky_work) : NULL;
    const LlkFileFlaw flaw = shrink(file, (gsize)size, turn != NULL, cancellable, jpeg);

    g_clear_pointer(&turn, g_mutex_locker_free);
    return flaw;
}
