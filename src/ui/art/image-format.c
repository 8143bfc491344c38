#include "ui/art/image-format.h"

#include <string.h>

enum {
    MARKER = 0xff,
    BASELINE_FRAME = 0xc0,
    EXTENDED_FRAME = 0xc1,
    PROGRESSIVE_FRAME = 0xc2,
    END_OF_IMAGE = 0xd9,
    START_OF_SCAN = 0xda,
};

static const struct {
    gsize offset;
    const char *magic;
    gsize length;
    const char *mime_type;
} signatures[] = {
    {0, "\xff\xd8\xff", 3, "image/jpeg"}, {0, "\x89PNG", 4, "image/png"},
    {0, "GIF8", 4, "image/gif"},          {0, "BM", 2, "image/bmp"},
    {0, "II*\0", 4, "image/tiff"},        {0, "MM\0*", 4, "image/tiff"},
    {8, "WEBP", 4, "image/webp"},         {4, "ftypavi", 7, "image/avif"},
    {4, "ftyphei", 7, "image/heif"},      {4, "ftypmif1", 8, "image/heif"},
    {0, "\xff\x0a", 2, "image/jxl"},      {4, "JXL ", 4, "image/jxl"},
};

static gboolean holds(const guint8 *from, const guint8 *end, const void *text, gsize length)
{
    for (; (gsize)(end - from) >= length; from++) {
        from = memchr(from, *(const guint8 *)text, (gsize)(end - from) - length + 1);
        if (from == NULL || memcmp(from, text, length) == 0)
            return from != NULL;
    }
    return FALSE;
}

/* Walks the segments, because the thumbnail in the Exif one has a frame and an end of its own. */
static void inspect_jpeg(const guint8 *data, gsize size, LlkImageFormat *format)
{
    int components = -1; /* of a frame that is not progressive */
    gsize at = 2;

    format->is_cut_short = TRUE;
    while (at + 10 < size) {
        if (data[at] != MARKER || data[at + 1] == MARKER || data[at + 1] == 0) {
            at++;
            continue;
        }
        if (data[at + 1] == START_OF_SCAN) {
            format->is_streamed = data[at + 4] == components;
            format->is_cut_short =
                !holds(data + at, data + size, (const guint8[]){MARKER, END_OF_IMAGE}, 2);
            return;
        }
        if (data[at + 1] == BASELINE_FRAME || data[at + 1] == EXTENDED_FRAME)
            components = data[at + 9];
        if (data[at + 1] >= BASELINE_FRAME && data[at + 1] <= PROGRESSIVE_FRAME)
            format->longer_side = MAX(format->longer_side, MAX(data[at + 5] << 8 | data[at + 6],
                                                               data[at + 7] << 8 | data[at + 8]));
        at += 2 + (gsize)(data[at + 2] << 8 | data[at + 3]);
    }
}

LlkImageFormat llk_image_format_detect(GBytes *bytes)
{
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    LlkImageFormat format = {.is_cut_short = size == 0};

    for (gsize i = 0; i < G_N_ELEMENTS(signatures) && format.mime_type == NULL; i++) {
        if (size >= signatures[i].offset + signatures[i].length &&
            memcmp(data + signatures[i].offset, signatures[i].magic, signatures[i].length) == 0)
            format.mime_type = signatures[i].mime_type;
    }
    if (g_strcmp0(format.mime_type, "image/jpeg") == 0)
        inspect_jpeg(data, size, &format);
    else if (g_strcmp0(format.mime_type, "image/png") == 0)
        format.is_cut_short = !holds(data, data + size, "IEND\xae\x42\x60\x82", 8);
    return format;
}
