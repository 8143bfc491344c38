/* A kept picture looks exactly like one that is drawn afresh. */
#include <gio/gio.h>

#include "ui/art/picture-cache.h"
#include "ui/art/svg.h"

#define PANDA "tiles/panda.svg"
#define ROOM 64

typedef gboolean (*Painter)(cairo_t *cr, const char *path, double width, double height,
                            GError **error);

typedef struct {
    double size;
    double offset;
    int device_scale;
    double zoom;
} Placing;

static cairo_surface_t *new_image(int scale)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, ROOM * scale, ROOM * scale);

    cairo_surface_set_device_scale(image, scale, scale);
    return image;
}

static GBytes *take_pixels(cairo_surface_t *image)
{
    cairo_surface_flush(image);

    GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(image),
                                 (gsize)cairo_image_surface_get_stride(image) *
                                     cairo_image_surface_get_height(image));

    cairo_surface_destroy(image);
    return pixels;
}

static void paint_on(cairo_surface_t *target, Painter painter, Placing placing)
{
    cairo_t *cr = cairo_create(target);

    cairo_translate(cr, placing.offset, placing.offset);
    cairo_scale(cr, placing.zoom, placing.zoom);
    g_assert_true(painter(cr, PANDA, placing.size, placing.size, NULL));
    cairo_destroy(cr);
}

static GBytes *paint(Painter painter, Placing placing)
{
    cairo_surface_t *image = new_image(placing.device_scale);

    paint_on(image, painter, placing);
    return take_pixels(image);
}

/* Cairo rounds coordinates to 1/256 of a pixel, and not alike at every offset. */
static void assert_alike(GBytes *a, GBytes *b)
{
    gsize size = 0;
    const guint8 *first = g_bytes_get_data(a, &size);
    const guint8 *second = g_bytes_get_data(b, NULL);
    int ink = 0;

    g_assert_cmpuint(g_bytes_get_size(b), ==, size);
    for (gsize i = 0; i < size; i++) {
        g_assert_cmpint(abs(first[i] - second[i]), <=, 2);
        ink += first[i] > 0;
    }
    g_assert_cmpint(ink, >, 0);
}

static void test_same_as_drawn(void)
{
    static const Placing placings[] = {
        {50, 7, 1, 1}, {50, 7, 2, 1}, {30, 3, 1, 1}, {20, 3, 1, 2.5}};

    for (gsize i = 0; i < G_N_ELEMENTS(placings); i++) {
        g_autoptr(GBytes) drawn = paint(llk_svg_paint, placings[i]);
        g_autoptr(GBytes) first = paint(llk_picture_cache_paint, placings[i]);
        const gsize kept = llk_picture_cache_get_size();
        g_autoptr(GBytes) again = paint(llk_picture_cache_paint, placings[i]);

        assert_alike(drawn, first);
        g_assert_true(g_bytes_equal(first, again));
        g_assert_cmpuint(llk_picture_cache_get_size(), ==, kept);
    }
}

static void test_between_pixels_stays_sharp(void)
{
    g_autoptr(GBytes) whole = paint(llk_picture_cache_paint, (Placing){50, 7, 1, 1});
    g_autoptr(GBytes) between = paint(llk_picture_cache_paint, (Placing){50, 6.6, 1, 1});

    g_assert_true(g_bytes_equal(whole, between));
}

static void test_a_recording_keeps_no_bitmap(void)
{
    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    const gsize kept = llk_picture_cache_get_size();

    paint_on(recording, llk_picture_cache_paint, (Placing){41, 0, 1, 1});
    g_assert_cmpuint(llk_picture_cache_get_size(), ==, kept);
    cairo_surface_destroy(recording);
}

static gpointer paint_many_sizes(gpointer data)
{
    for (int size = 300; size < 330; size++) {
        g_bytes_unref(paint(llk_picture_cache_paint, (Placing){size, 0, 1, 1}));
        g_assert_cmpuint(llk_picture_cache_get_size(), >, 0);
        g_assert_cmpuint(llk_picture_cache_get_size(), <=, LLK_PICTURE_CACHE_LIMIT);
    }
    return NULL;
}

static void test_bounded_on_two_threads(void)
{
    GThread *other = g_thread_new("other", paint_many_sizes, NULL);

    paint_many_sizes(NULL);
    g_thread_join(other);
}

static void test_a_missing_drawing_fails_each_time(void)
{
    cairo_surface_t *image = new_image(1);
    cairo_t *cr = cairo_create(image);

    for (int attempt = 0; attempt < 2; attempt++) {
        g_autoptr(GError) error = NULL;

        g_assert_false(llk_picture_cache_paint(cr, "tiles/nothing.svg", ROOM, ROOM, &error));
        g_assert_error(error, G_RESOURCE_ERROR, G_RESOURCE_ERROR_NOT_FOUND);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(image);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picture-cache/same-as-drawn", test_same_as_drawn);
    g_test_add_func("/picture-cache/between-pixels", test_between_pixels_stays_sharp);
    g_test_add_func("/picture-cache/recording", test_a_recording_keeps_no_bitmap);
    g_test_add_func("/picture-cache/bounded", test_bounded_on_two_threads);
    g_test_add_func("/picture-cache/missing", test_a_missing_drawing_fails_each_time);
    return g_test_run();
}
