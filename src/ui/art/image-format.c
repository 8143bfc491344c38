#include "ui/art/image-format.h"

#include <string.h>

enum {
    JPEG_MARKER = 0xff,
    JPEG_BASELINE_FRAME = 0xc0,
    JPEG_PROGRESSIVE_FRAME = 0xc2,
    JPEG_START_OF_SCAN = 0xda,
};

enum {
    TIFF_SHORT = 3,
    TIFF_WIDTH = 256,
    TIFF_HEIGHT = 257
};

typedef struct {
    const guint8 *data;
    gsize size;
} Span;

/* These four are safe at any offset. Past the end, bytes are zero. */
static Span after(Span span, gsize at)
{
    return (Span){span.data + MIN(at, span.size), span.size - MIN(at, span.size)};
}

static gboolean has(Span span, gsize at, const char *text, gsize length)
{
    return after(span, at).size >= length && memcmp(span.data + at, text, length) == 0;
}

static guint32 big(Span span, gsize at, gsize length)
{
    guint32 value = 0;

    for (gsize i = at; i < at + length; i++)
        value = value << 8 | (i < span.size ? span.data[i] : 0U);
    return value;
}

static guint32 little(Span span, gsize at, gsize length)
{
    return GUINT32_SWAP_LE_BE(big(span, at, length)) >> 8 * (4 - length);
}

static gboolean holds(Span span, const char *text, gsize length)
{
    for (const guint8 *next; (next = memchr(span.data, *text, span.size)) != NULL;) {
        if (has(span, (gsize)(next - span.data), text, length))
            return TRUE;
        span = after(span, (gsize)(next - span.data) + 1);
    }
    return FALSE;
}

/* Of several sizes in one file, the largest counts. */
static void note_size(LlkImageFormat *format, guint32 width, guint32 height)
{
    if (width > 0 && height > 0) {
        format->width = MAX(format->width, width);
        format->height = MAX(format->height, height);
    }
}

/* Walks the segments, because the thumbnail in the Exif one has a frame and an end of its own. */
static void inspect_jpeg(Span file, LlkImageFormat *format)
{
    const guint8 *data = file.data;
    gboolean is_progressive = FALSE;
    int components = 0;
    gsize at = 2;

    format->is_cut_short = TRUE;
    while (at + 10 < file.size) {
        const guint8 kind = data[at + 1];

        if (data[at] != JPEG_MARKER || kind == JPEG_MARKER || kind == 0) {
            at++;
            continue;
        }
        if (kind == JPEG_START_OF_SCAN) {
            /* With more scans to come, the decoder keeps every coefficient too. */
            const gboolean has_more_scans = is_progressive || data[at + 4] != components;

            format->pixel_bytes = MAX(components, 3) + (has_more_scans ? 2 * components : 0);
            format->is_cut_short = !holds(after(file, at), "\xff\xd9", 2);
            return;
        }
        if (kind >= JPEG_BASELINE_FRAME && kind <= JPEG_PROGRESSIVE_FRAME) {
            is_progressive |= kind == JPEG_PROGRESSIVE_FRAME;
            components = data[at + 9];
            note_size(format, big(file, at + 7, 2), big(file, at + 5, 2));
        }
        at += 2 + (gsize)big(file, at + 2, 2);
    }
}

static void inspect_png(Span file, LlkImageFormat *format)
{
    if (has(file, 12, "IHDR", 4))
        note_size(format, big(file, 16, 4), big(file, 20, 4));
    if (big(file, 24, 1) == 16)
        format->pixel_bytes *= 2;
    format->is_cut_short = !holds(file, "IEND\xae\x42\x60\x82", 8);
}

static void inspect_gif(Span file, LlkImageFormat *format)
{
    note_size(format, little(file, 6, 2), little(file, 8, 2));
}

static void inspect_bmp(Span file, LlkImageFormat *format)
{
    const guint32 height = little(file, 22, 4); /* negative if the rows run downwards */

    if (little(file, 14, 4) == 12)
        note_size(format, little(file, 18, 2), little(file, 20, 2));
    else
        note_size(format, little(file, 18, 4), MIN(height, 0 - height));
}

static void inspect_tiff(Span file, LlkImageFormat *format)
{
    guint32 (*const number)(Span, gsize, gsize) = file.data[0] == 'M' ? big : little;
    const Span directory = after(file, number(file, 4, 4));
    guint32 sides[2] = {0};

    for (gsize i = 0; i < number(directory, 0, 2); i++) {
        const Span entry = after(directory, 2 + 12 * i);
        const guint32 tag = number(entry, 0, 2);
        const guint32 value = number(entry, 8, number(entry, 2, 2) == TIFF_SHORT ? 2 : 4);

        if (tag == TIFF_WIDTH || tag == TIFF_HEIGHT)
            sides[tag - TIFF_WIDTH] = MAX(sides[tag - TIFF_WIDTH], value);
    }
    note_size(format, sides[0], sides[1]);
}

static void inspect_webp(Span file, LlkImageFormat *format)
{
    const guint32 mask = 0x3fff;

    if (has(file, 12, "VP8X", 4))
        note_size(format, little(file, 24, 3) + 1, little(file, 27, 3) + 1);
    else if (has(file, 12, "VP8L", 4))
        note_size(format, (little(file, 21, 4) & mask) + 1, (little(file, 21, 4) >> 14 & mask) + 1);
    else if (has(file, 12, "VP8 ", 4))
        note_size(format, little(file, 26, 2) & mask, little(file, 28, 2) & mask);
    format->is_cut_short = after(file, 8).size < little(file, 4, 4);
}

/* Takes the contents of the next box of a type out of `boxes`. They are empty if there is none. */
static Span take_box(Span *boxes, const char *type, LlkImageFormat *format)
{
    while (boxes->size >= 8) {
        const Span box = *boxes;
        const gsize header = big(box, 0, 4) == 1 ? 16 : 8;
        const gsize stated = big(box, header == 16 ? 12 : 0, 4);
        const gsize size = stated < header ? box.size : stated;

        *boxes = after(box, size);
        if (has(box, 4, type, 4)) {
            format->is_cut_short |= size > box.size;
            return after((Span){box.data, MIN(size, box.size)}, header);
        }
    }
    *boxes = after(*boxes, boxes->size);
    return *boxes;
}

static Span find_box(Span boxes, const char *type, LlkImageFormat *format)
{
    return take_box(&boxes, type, format);
}

/* HEIC and AVIF list the sizes of the image, its tiles and its thumbnails. */
static void inspect_heif(Span file, LlkImageFormat *format)
{
    const Span meta = after(find_box(file, "meta", format), 4);
    Span properties = find_box(find_box(meta, "iprp", format), "ipco", format);

    while (properties.size > 0) {
        const Span extent = take_box(&properties, "ispe", format);

        note_size(format, big(extent, 4, 4), big(extent, 8, 4));
    }
    if (find_box(file, "mdat", format).size + find_box(meta, "idat", format).size == 0)
        format->is_cut_short = TRUE;
}

static guint32 take_bits(Span span, gsize *at, guint count)
{
    guint32 value = 0;

    for (guint i = 0; i < count; i++, ++*at)
        value |= (big(span, *at / 8, 1) >> *at % 8 & 1) << i;
    return value;
}

static guint32 take_jxl_side(Span stream, gsize *at, gboolean is_small)
{
    static const guint lengths[] = {9, 13, 18, 30};

    return is_small ? 8 * (take_bits(stream, at, 5) + 1)
                    : take_bits(stream, at, lengths[take_bits(stream, at, 2)]) + 1;
}

static void inspect_jxl(Span file, LlkImageFormat *format)
{
    static const guint64 ratios[][2] = {{0, 1}, {1, 1},  {12, 10}, {4, 3},
                                        {3, 2}, {16, 9}, {5, 4},   {2, 1}};
    Span stream = has(file, 4, "JXL ", 4) ? find_box(file, "jxlc", format) : file;
    gsize at = 16;

    if (stream.size == 0)
        stream = after(find_box(file, "jxlp", format), 4);

    const gboolean is_small = take_bits(stream, &at, 1) != 0;
    const guint32 height = take_jxl_side(stream, &at, is_small);
    const guint64 *ratio = ratios[take_bits(stream, &at, 3)];
    const guint32 width = ratio[0] == 0 ? take_jxl_side(stream, &at, is_small)
                                        : (guint32)(height * ratio[0] / ratio[1]);

    if (at < 8 * stream.size)
        note_size(format, width, height);
}

#define MAGIC(offset, text) offset, text, sizeof(text) - 1

static const struct {
    gsize offset;
    const char *magic;
    gsize length;
    const char *name;
    const char *mime_type;
    void (*inspect)(Span file, LlkImageFormat *format);
    int pixel_bytes;
    gboolean is_optional;
} formats[] = {
    {MAGIC(0, "\xff\xd8\xff"), "JPEG", "image/jpeg", inspect_jpeg, 3, FALSE},
    {MAGIC(0, "\x89PNG"), "PNG", "image/png", inspect_png, 4, FALSE},
    {MAGIC(0, "GIF8"), "GIF", "image/gif", inspect_gif, 8, FALSE},
    {MAGIC(0, "BM"), "BMP", "image/bmp", inspect_bmp, 4, FALSE},
    {MAGIC(0, "II*\0"), "TIFF", "image/tiff", inspect_tiff, 8, FALSE},
    {MAGIC(0, "MM\0*"), "TIFF", "image/tiff", inspect_tiff, 8, FALSE},
    {MAGIC(8, "WEBP"), "WebP", "image/webp", inspect_webp, 8, TRUE},
    {MAGIC(4, "ftypavi"), "AVIF", "image/avif", inspect_heif, 5, TRUE},
    {MAGIC(4, "ftyphei"), "HEIC", "image/heif", inspect_heif, 5, TRUE},
    {MAGIC(4, "ftypmif1"), "HEIF", "image/heif", inspect_heif, 5, TRUE},
    {MAGIC(0, "\xff\x0a"), "JPEG XL", "image/jxl", inspect_jxl, 16, TRUE},
    {MAGIC(4, "JXL "), "JPEG XL", "image/jxl", inspect_jxl, 16, TRUE},
};

LlkImageFormat llk_image_format_detect(GBytes *bytes)
{
    const Span file = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};

    for (gsize i = 0; i < G_N_ELEMENTS(formats) && file.size > 0; i++) {
        if (has(file, formats[i].offset, formats[i].magic, formats[i].length)) {
            LlkImageFormat format = {.name = formats[i].name,
                                     .mime_type = formats[i].mime_type,
                                     .pixel_bytes = formats[i].pixel_bytes,
                                     .is_optional = formats[i].is_optional};

            formats[i].inspect(file, &format);
            return format;
        }
    }
    return (LlkImageFormat){.is_cut_short = file.size == 0};
}
