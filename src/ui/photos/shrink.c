#include "ui/photos/shrink.h"

#include <math.h>

#include "ui/art/image-format.h"
#include "ui/photos/cutting.h"

#define MAX_FILE_BYTES 100e6
/* For a file and its pixels. The Flatpak's decoders cannot shrink an image as they read it. */
#define MAX_IMAGE_BYTES 260e6
/* Images are decoded side by side within this, and a larger one alone. */
#define SHARED_BYTES 150e6
#define COPY_PIXELS (1280.0 * 960)
#define CHUNK_BYTES ((gsize)256 * 1024)

static struct {
    GMutex queue; /* held while one image claims its share, so that no two wait for each other */
    GMutex lock;
    GCond freed;
    double in_use;
} memory;

/* Changes a thread's share to `bytes`, and waits if that needs others to finish. */
static void claim(double *share, double bytes)
{
    g_mutex_lock(&memory.lock);
    while (bytes > *share && memory.in_use > *share &&
           memory.in_use - *share + bytes > SHARED_BYTES)
        g_cond_wait(&memory.freed, &memory.lock);
    memory.in_use += bytes - *share;
    *share = bytes;
    g_cond_broadcast(&memory.freed);
    g_mutex_unlock(&memory.lock);
}

/* No more than `size` bytes, even if the file has grown. */
static GBytes *read_file(GInputStream *stream, gsize size, GCancellable *cancellable)
{
    char *data = g_malloc(size + 1);

    if (g_input_stream_read_all(stream, data, size, &size, cancellable, NULL))
        return g_bytes_new_take(data, size);
    g_free(data);
    return NULL;
}

static double measure_decoding(const LlkImageFormat *format, goffset size)
{
    return (double)format->width * format->height * format->pixel_bytes + (double)size;
}

static LlkFileFlaw judge_header(const LlkImageFormat *format, goffset size)
{
    if (measure_decoding(format, size) > MAX_IMAGE_BYTES)
        return LLK_FILE_FLAW_TOO_MANY_PIXELS;
    if (format->is_cut_short)
        return LLK_FILE_FLAW_DAMAGED;
    return format->width > 0 ? LLK_FILE_FLAW_NONE : LLK_FILE_FLAW_UNSUPPORTED;
}

/* It is turned only once it is small, since turning makes a copy. */
static GdkPixbuf *reduce(GdkPixbuf *whole)
{
    const double width = gdk_pixbuf_get_width(whole);
    const double height = gdk_pixbuf_get_height(whole);
    const double scale = fmin(fmin(sqrt(COPY_PIXELS / (width * height)), 1),
                              LLK_PHOTO_LONG_SIDE / fmax(width, height));
    g_autoptr(GdkPixbuf) small =
        gdk_pixbuf_scale_simple(whole, (int)fmax(round(width * scale), 1),
                                (int)fmax(round(height * scale), 1), GDK_INTERP_BILINEAR);

    if (small == NULL)
        return NULL;
    gdk_pixbuf_copy_options(whole, small);
    return gdk_pixbuf_apply_embedded_orientation(small);
}

static LlkFileFlaw decode(GBytes *bytes, const LlkImageFormat *format, GCancellable *cancellable,
                          GdkPixbuf **upright)
{
    g_autoptr(GdkPixbufLoader) loader =
        gdk_pixbuf_loader_new_with_mime_type(format->mime_type, NULL);
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    gboolean is_good = TRUE;

    if (loader == NULL)
        return LLK_FILE_FLAW_NO_LOADER;
    for (gsize at = 0; at < size && is_good; at += CHUNK_BYTES)
        is_good = !g_cancellable_is_cancelled(cancellable) &&
                  gdk_pixbuf_loader_write(loader, data + at, MIN(size - at, CHUNK_BYTES), NULL);
    is_good &= gdk_pixbuf_loader_close(loader, NULL);

    GdkPixbuf *whole = is_good ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;

    *upright = whole != NULL ? reduce(whole) : NULL;
    if (*upright != NULL)
        return LLK_FILE_FLAW_NONE;
    /* A loader may be there without its codec, and that shows only now. */
    return format->is_optional ? LLK_FILE_FLAW_NO_LOADER : LLK_FILE_FLAW_DAMAGED;
}

static GBytes *encode_on(GdkPixbuf *upright, guint32 ground)
{
    const int width = gdk_pixbuf_get_width(upright);
    const int height = gdk_pixbuf_get_height(upright);
    g_autoptr(GdkPixbuf) opaque = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);

    gdk_pixbuf_fill(opaque, ground << 8 | 0xff);
    gdk_pixbuf_composite(upright, opaque, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST, 255);
    return llk_encode_jpeg(opaque, "80");
}

LlkFileFlaw llk_shrink_image(GFile *file, goffset size, GCancellable *cancellable,
                             LlkShrunk *shrunk)
{
    if ((double)size > MAX_FILE_BYTES)
        return LLK_FILE_FLAW_TOO_MANY_BYTES;

    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, NULL);
    g_autoptr(GdkPixbuf) upright = NULL;
    double share = 0;

    if (stream == NULL)
        return LLK_FILE_FLAW_UNREADABLE;
    g_mutex_lock(&memory.queue);
    claim(&share, (double)size);

    GBytes *bytes = read_file(G_INPUT_STREAM(stream), (gsize)size, cancellable);
    const LlkImageFormat format =
        bytes != NULL ? llk_image_format_detect(bytes) : (LlkImageFormat){0};
    LlkFileFlaw flaw = bytes != NULL ? judge_header(&format, size) : LLK_FILE_FLAW_UNREADABLE;

    if (flaw == LLK_FILE_FLAW_NONE)
        claim(&share, measure_decoding(&format, size));
    g_mutex_unlock(&memory.queue);
    if (flaw == LLK_FILE_FLAW_NONE)
        flaw = decode(bytes, &format, cancellable, &upright);
    g_bytes_unref(bytes);
    claim(&share, 0);

    shrunk->format = format.name;
    if (flaw != LLK_FILE_FLAW_NONE)
        return flaw;
    shrunk->ground = llk_ground_find(upright);
    shrunk->jpeg = encode_on(upright, shrunk->ground.colour);
    return shrunk->jpeg != NULL ? LLK_FILE_FLAW_NONE : LLK_FILE_FLAW_UNSUPPORTED;
}
