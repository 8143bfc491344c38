/* Flash cards and clip art are shown whole, on a ground that contrasts. */

#include <math.h>

#include "samples.h"
#include "ui/photos/cutting.h"

#define WHITE 0xffffff
#define SIDE 256

static int lightness(guint32 rgb)
{
    return (int)((rgb >> 16 & 0xff) + (rgb >> 8 & 0xff) + (rgb & 0xff)) / 3;
}

/* Outlines blur as a picture shrinks. */
static gboolean is_flat_around(GdkPixbuf *image, gssize x, gssize y)
{
    const gssize width = gdk_pixbuf_get_width(image);
    const gssize height = gdk_pixbuf_get_height(image);
    const guint32 *pixels = (const guint32 *)gdk_pixbuf_read_pixels(image);

    for (gssize down = MAX(y - 3, 0); down < MIN(y + 4, height); down++) {
        for (gssize across = MAX(x - 3, 0); across < MIN(x + 4, width); across++) {
            if (pixels[down * width + across] != pixels[y * width + x])
                return FALSE;
        }
    }
    return TRUE;
}

/* Each part of the file is where it belongs on a tile that is as tall as it is wide. */
static void expect_whole(LlkPhoto *photo, const char *path)
{
    g_autoptr(GdkPixbuf) file = gdk_pixbuf_new_from_file(path, NULL);
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_add_alpha(file, FALSE, 0, 0, 0);
    const int width = gdk_pixbuf_get_width(image);
    const int height = gdk_pixbuf_get_height(image);
    const LlkCrop crop = llk_photo_get_original(photo)->crop;
    cairo_surface_t *tile = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(tile);

    g_assert_cmpfloat(crop.side, >, MAX(width, height));
    g_assert_true(llk_photo_paint(photo, cr, SIDE, SIDE, NULL));
    cairo_surface_flush(tile);
    for (gssize y = 0; y < height; y++) {
        for (gssize x = 0; x < width; x++) {
            const guint8 *from = gdk_pixbuf_read_pixels(image) + 4 * (y * width + x);
            const int across = (int)(SIDE * (0.5 + ((double)x + 0.5 - width / 2.0) / crop.side));
            const int down = (int)(SIDE * (0.5 + ((double)y + 0.5 - height / 2.0) / crop.side));
            const guint32 shown =
                ((const guint32 *)cairo_image_surface_get_data(tile))[down * SIDE + across];
            const int expected =
                from[3] < 128 ? lightness(crop.ground) : (from[0] + from[1] + from[2]) / 3;

            g_assert_cmphex(shown >> 24, ==, 0xff);
            if (is_flat_around(image, x, y))
                g_assert_cmpint(ABS(lightness(shown) - expected), <, 64);
        }
    }
    cairo_destroy(cr);
    cairo_surface_destroy(tile);
}

static void expect_cards(const char *folder, const char *expected_names, gboolean is_dark)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "photos", "cards", folder, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(LlkImport) import = llk_import_new(&file, 1, NULL);

    g_assert_true(llk_import_run(import, NULL));

    g_autofree char *names = sample_names(import->photos);

    g_assert_cmpstr(names, ==, expected_names);
    for (guint i = 0; i < import->photos->len; i++) {
        LlkPhoto *photo = import->photos->pdata[i];
        g_autofree char *card = g_strdup_printf("%s/%s.png", path, llk_photo_get_name(photo));
        const guint32 ground = sample_colour_at(photo, 0.02, 0.5);

        expect_whole(photo, card);
        g_assert_true(is_dark ? lightness(ground) < 64 : sample_is_near(ground, WHITE));
    }
}

static void test_real_cards(void)
{
    expect_cards("wide", "bat,cat,hat,map,mat,rat", FALSE);
    expect_cards("tall", "blue,green,orange,red", FALSE);
    expect_cards("white-letters", "A,B,C,D,E,F", TRUE);
}

static GdkPixbuf *clear_sheet(void)
{
    GdkPixbuf *image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 200, 200);

    gdk_pixbuf_fill(image, 0);
    return image;
}

/* Takes the image. */
static LlkCrop import_crop(GdkPixbuf *image)
{
    sample_write("a.png", sample_png(image));

    g_autoptr(LlkImport) import = sample_import("a.png");

    return llk_photo_get_original(import->photos->pdata[0])->crop;
}

static void test_any_ink_stands_out(void)
{
    for (guint32 grey = 0; grey <= 0xff; grey += 15) {
        GdkPixbuf *image = clear_sheet();

        sample_fill(image, 50, 50, 100, 100, grey * 0x010101);
        g_assert_cmpint(abs(lightness(import_crop(image).ground) - (int)grey), >=, 60);
    }

    GdkPixbuf *both = clear_sheet();
    GdkPixbuf *outlined = clear_sheet();

    sample_fill(both, 20, 50, 60, 100, WHITE);
    sample_fill(both, 120, 50, 60, 100, 0);
    g_assert_cmpint(abs(lightness(import_crop(both).ground) - 128), <, 40);
    sample_fill(outlined, 50, 50, 100, 100, 0);
    sample_fill(outlined, 54, 54, 92, 92, WHITE);
    g_assert_cmphex(import_crop(outlined).ground, ==, WHITE);
}

static void test_photos_fill_their_tiles(void)
{
    g_autoptr(GdkPixbuf) scene = sample_scene(1, 300, 200);
    GdkPixbuf *framed = sample_plain(0xf0e0a0, 320, 220);

    for (guint32 seed = 0; seed < 10; seed++)
        g_assert_cmpfloat(import_crop(sample_scene(seed, 300, 200)).side, ==, 200);
    g_assert_cmpfloat(import_crop(gdk_pixbuf_add_alpha(scene, FALSE, 0, 0, 0)).side, ==, 200);

    gdk_pixbuf_copy_area(scene, 0, 0, 300, 200, framed, 10, 10);

    const LlkCrop crop = import_crop(framed);

    g_assert_cmpfloat(crop.side, >, 320);
    g_assert_cmphex(crop.ground, ==, 0xf0e0a0);
}

/* A line of small print, of which one stroke is shorter. */
static GdkPixbuf *small_print(int shorter)
{
    GdkPixbuf *card = sample_plain(WHITE, 900, 600);

    for (int i = 0; i < 12; i++)
        sample_fill(card, 240 + 36 * i, 270, 12, i == shorter ? 30 : 60, 0);
    return card;
}

static void test_small_print_tells_cards_apart(void)
{
    g_autoptr(GdkPixbuf) first = small_print(0);

    for (int i = 0; i < 6; i++) {
        g_autofree char *name = g_strdup_printf("in/%d.png", i);

        sample_write(name, sample_png(small_print(i)));
    }
    sample_write("in/copy.jpg",
                 sample_jpeg(gdk_pixbuf_scale_simple(first, 450, 300, GDK_INTERP_BILINEAR), 50));

    g_autoptr(LlkImport) import = sample_import("in");
    g_autofree char *report = llk_import_report(import);

    g_assert_cmpstr(report, ==, "“copy.jpg” looks too much like “0”.");
}

static void test_a_close_crop_is_sharp(void)
{
    GdkPixbuf *group = sample_scene(1, 4000, 3000);
    LlkLikeness likeness;

    /* Ten stripes across a tenth of the height. */
    for (int i = 0; i < 20; i++)
        sample_fill(group, 1000 + 15 * i, 600, 15, 300, i % 2 == 0 ? 0 : WHITE);
    sample_write("a.jpg", sample_jpeg(group, 90));

    g_autoptr(LlkImport) import = sample_import("a.jpg");
    LlkOriginal original = *llk_photo_get_original(import->photos->pdata[0]);
    cairo_surface_t *image = llk_photo_decode(original.jpeg, NULL);

    original.crop = llk_crop_confine((LlkCrop){1150 * 0.32, 750 * 0.32, 0, 0}, image);

    g_autoptr(LlkPhoto) face = llk_cut_photo("", "face", &original, image, &likeness);

    for (int i = 0; i < 20; i++)
        g_assert_true(
            sample_is_near(sample_colour_at(face, (i + 0.5) / 20, 0.5), i % 2 == 0 ? 0 : WHITE));
    cairo_surface_destroy(image);
}

/* A backup can hold any numbers. */
static void test_any_crop_is_confined(void)
{
    static const double numbers[] = {NAN, -INFINITY, -5, 0, 100, 320, 1e300, INFINITY};
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 400, 300);

    for (gsize i = 0; i < G_N_ELEMENTS(numbers) * G_N_ELEMENTS(numbers); i++) {
        const double place = numbers[i % G_N_ELEMENTS(numbers)];
        const LlkCrop crop =
            llk_crop_confine((LlkCrop){place, place, numbers[i / G_N_ELEMENTS(numbers)], 0}, image);

        g_assert_true(crop.side >= 96 && crop.side < 460);
        g_assert_cmpfloat(fabs(crop.x - 200), <=, fmax(400 - crop.side, 0) / 2);
        g_assert_cmpfloat(fabs(crop.y - 150), <=, fmax(300 - crop.side, 0) / 2);
    }
    cairo_surface_destroy(image);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    sample_add_test("/cards/real", test_real_cards);
    sample_add_test("/cards/ink", test_any_ink_stands_out);
    sample_add_test("/cards/photos", test_photos_fill_their_tiles);
    sample_add_test("/cards/small-print", test_small_print_tells_cards_apart);
    sample_add_test("/crop/sharp", test_a_close_crop_is_sharp);
    sample_add_test("/crop/confined", test_any_crop_is_confined);
    return g_test_run();
}
