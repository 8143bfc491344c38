#include "samples.h"

#include <glib/gstdio.h>

static char *scratch;

static void set_colour(cairo_t *cr, guint32 rgb)
{
    cairo_set_source_rgb(cr, (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0,
                         (rgb & 0xff) / 255.0);
}

static GdkPixbuf *to_pixbuf(cairo_surface_t *surface)
{
    const int width = cairo_image_surface_get_width(surface);
    const int height = cairo_image_surface_get_height(surface);
    GdkPixbuf *image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);

    cairo_surface_flush(surface);
    for (gssize y = 0; y < height; y++) {
        const guint32 *from = (const guint32 *)cairo_image_surface_get_data(surface) + y * width;
        guint8 *to = gdk_pixbuf_get_pixels(image) + y * gdk_pixbuf_get_rowstride(image);

        for (int x = 0; x < width; x++) {
            *to++ = (guint8)(from[x] >> 16);
            *to++ = (guint8)(from[x] >> 8);
            *to++ = (guint8)from[x];
        }
    }
    return image;
}

static GdkPixbuf *paint(guint32 seed, int width, int height, gboolean is_meadow)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(surface);

    cairo_scale(cr, width, height);
    set_colour(cr, is_meadow ? 0x8cbef0 : g_rand_int(random));
    cairo_paint(cr);
    set_colour(cr, is_meadow ? 0x5a9646 : g_rand_int(random));
    cairo_rectangle(cr, 0, 0.5, 1, 0.5);
    cairo_fill(cr);
    for (int i = 0; i < (is_meadow ? 6 : 14); i++) {
        const double x = g_rand_double_range(random, 0.15, 0.85);
        const double y = g_rand_double(random);

        set_colour(cr, !is_meadow ? g_rand_int(random) : y < 0.5 ? 0xf0f5fa : 0x1e4b23);
        cairo_arc(cr, x, y, g_rand_double_range(random, 0.06, 0.16), 0, 2 * G_PI);
        cairo_fill(cr);
    }

    GdkPixbuf *image = to_pixbuf(surface);

    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return image;
}

GdkPixbuf *sample_scene(guint32 seed, int width, int height)
{
    return paint(seed, width, height, FALSE);
}

GdkPixbuf *sample_meadow(guint32 seed, int width, int height)
{
    return paint(seed, width, height, TRUE);
}

GdkPixbuf *sample_plain(guint32 rgb, int width, int height)
{
    GdkPixbuf *image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);

    sample_fill(image, 0, 0, width, height, rgb);
    return image;
}

void sample_fill(GdkPixbuf *image, int x, int y, int width, int height, guint32 rgb)
{
    g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(image, x, y, width, height);

    gdk_pixbuf_fill(part, rgb << 8 | 0xff);
}

void sample_expose(GdkPixbuf *image, double gain, int offset, int grain)
{
    guint length;
    guint8 *values = gdk_pixbuf_get_pixels_with_length(image, &length);
    guint32 noise = 1;

    for (guint i = 0; i < length; i++) {
        if (i % 3 == 0)
            noise = noise * 1664525 + 1013904223;

        const int value =
            (int)(gain * values[i]) + offset + (int)(noise >> 16) % (2 * grain + 1) - grain;

        values[i] = (guint8)CLAMP(value, 0, 255);
    }
}

static GBytes *encode(GdkPixbuf *image, const char *type, const char *option, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    char *buffer;
    gsize size;

    g_assert_true(gdk_pixbuf_save_to_buffer(image, &buffer, &size, type, NULL, option, text, NULL));
    g_object_unref(image);
    return g_bytes_new_take(buffer, size);
}

GBytes *sample_jpeg(GdkPixbuf *image, int quality)
{
    return encode(image, "jpeg", "quality", quality);
}

GBytes *sample_png(GdkPixbuf *image)
{
    return encode(image, "png", "compression", 1);
}

void sample_remove_folder(const char *path)
{
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);

    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);

        if (g_remove(child) != 0)
            sample_remove_folder(child);
    }
    g_assert_cmpint(g_rmdir(path), ==, 0);
}

static void run_in_scratch(gconstpointer test)
{
    scratch = g_dir_make_tmp("llk-photos-XXXXXX", NULL);
    ((GTestFunc)test)();
    sample_remove_folder(scratch);
    g_clear_pointer(&scratch, g_free);
}

void sample_add_test(const char *path, GTestFunc test)
{
    g_test_add_data_func(path, (gconstpointer)test, run_in_scratch);
}

char *sample_path(const char *name)
{
    return g_build_filename(scratch, name, NULL);
}

void sample_write(const char *name, GBytes *bytes)
{
    g_autofree char *path = sample_path(name);
    g_autofree char *folder = g_path_get_dirname(path);

    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_true(g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                           (gssize)g_bytes_get_size(bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_bytes_unref(bytes);
}

void sample_write_scene(const char *name, guint32 seed)
{
    sample_write(name, sample_jpeg(sample_scene(seed, 80, 60), 90));
}

LlkImport *sample_import(const char *name)
{
    g_autofree char *path = sample_path(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    LlkImport *import = llk_import_new(&file, 1, NULL);

    g_assert_true(llk_import_run(import, NULL));
    return import;
}

LlkPhoto *sample_photo(const char *name, GBytes *jpeg, int centre, const LlkGlance *glance)
{
    g_autofree char *id = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, jpeg);

    return llk_photo_new(id, name, jpeg, centre, glance, NULL);
}

char *sample_names(const GPtrArray *photos)
{
    GString *names = g_string_new(NULL);

    for (guint i = 0; i < photos->len; i++)
        g_string_append_printf(names, "%s%s", i > 0 ? "," : "",
                               llk_photo_get_name(photos->pdata[i]));
    return g_string_free(names, FALSE);
}

guint32 sample_colour_at(LlkPhoto *photo, double across, double down)
{
    const int side = 100;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
    cairo_t *cr = cairo_create(surface);

    g_assert_true(llk_photo_paint(photo, cr, side, side, NULL));
    cairo_surface_flush(surface);

    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    const guint32 colour = pixels[(int)(down * side) * side + (int)(across * side)] & 0xffffff;

    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return colour;
}

gboolean sample_is_near(guint32 rgb, guint32 other)
{
    for (int shift = 0; shift < 24; shift += 8) {
        if (ABS((int)(rgb >> shift & 0xff) - (int)(other >> shift & 0xff)) > 24)
            return FALSE;
    }
    return TRUE;
}
