/* Every scene and stone can be drawn, and text can be read on a veiled scene. */

#include <math.h>

#include "ui/art/paint-scene.h"
#include "ui/art/paint-stone.h"
#include "ui/art/veil.h"

#define WIDTH 320
#define HEIGHT 180
#define STONE_SIZE 32
#define CAPTION_OPACITY 0.75

static const LlkColor text_colors[] = {0x3a2f26, 0xece6da}; /* light and dark, from window.css */

static double luminance_of_blend(LlkColor under, LlkColor over, double opacity)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;

    for (int i = 0; i < 3; i++) {
        const double value =
            ((under >> 8 * i & 0xff) * (1 - opacity) + (over >> 8 * i & 0xff) * opacity) / 255;

        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double luminance(LlkColor color)
{
    return luminance_of_blend(color, 0, 0);
}

static guint32 *get_pixels(cairo_surface_t *image, int *count)
{
    cairo_surface_flush(image);
    *count = cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);
    return (guint32 *)cairo_image_surface_get_data(image);
}

static double worst_caption_contrast(cairo_surface_t *image, gboolean dark)
{
    int count = 0;
    const guint32 *pixels = get_pixels(image, &count);
    double worst = INFINITY;

    for (int i = 0; i < count; i++) {
        const double ground = luminance(pixels[i]) + 0.05;
        const double text =
            luminance_of_blend(pixels[i], text_colors[dark], CAPTION_OPACITY) + 0.05;

        worst = fmin(worst, fmax(ground / text, text / ground));
    }
    return worst;
}

typedef struct {
    double mean, least, most;
} Brightness;

static Brightness measure(cairo_surface_t *image)
{
    int count = 0;
    const guint32 *pixels = get_pixels(image, &count);
    Brightness brightness = {0, 1, 0};

    for (int i = 0; i < count; i++) {
        const double value = luminance(pixels[i]);

        brightness.mean += value / count;
        brightness.least = fmin(brightness.least, value);
        brightness.most = fmax(brightness.most, value);
    }
    return brightness;
}

static cairo_surface_t *paint(LlkSceneView view)
{
    g_autoptr(GError) error = NULL;
    cairo_surface_t *image = llk_paint_scene(&view, &error);

    g_assert_no_error(error);
    return image;
}

static void test_forms(void)
{
    for (LlkScene scene = LLK_SCENE_BAMBOO_GROVE; scene < LLK_N_SCENES; scene++) {
        cairo_surface_t *day = paint((LlkSceneView){scene, FALSE, FALSE, WIDTH, HEIGHT});
        cairo_surface_t *night = paint((LlkSceneView){scene, TRUE, FALSE, WIDTH, HEIGHT});

        g_assert_cmpfloat(measure(day).mean, >, 0.4);
        g_assert_cmpfloat(measure(night).mean, <, 0.2);
        g_assert_cmpfloat(measure(night).most, >, 0.8); /* the moon */
        cairo_surface_destroy(day);
        cairo_surface_destroy(night);
    }
}

static void test_scenes_fill_any_shape(void)
{
    static const int sizes[][2] = {{90, 180}, {40, 200}, {400, 60}, {1, 1}};

    for (LlkScene scene = LLK_SCENE_BAMBOO_GROVE; scene < LLK_N_SCENES; scene++) {
        for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
            cairo_surface_t *image =
                paint((LlkSceneView){scene, FALSE, FALSE, sizes[i][0], sizes[i][1]});

            /* What is left unpainted is black, and no drawing has black in it. */
            g_assert_cmpfloat(measure(image).least, >, 0.01);
            cairo_surface_destroy(image);
        }
    }
}

static void test_text_on_veiled_scenes(void)
{
    for (LlkScene scene = LLK_SCENE_BAMBOO_GROVE; scene < LLK_N_SCENES; scene++) {
        for (gboolean dark = FALSE; dark <= TRUE; dark++) {
            cairo_surface_t *image = paint((LlkSceneView){scene, dark, TRUE, WIDTH, HEIGHT});
            const Brightness brightness = measure(image);
            const double contrast = worst_caption_contrast(image, dark);

            g_test_message("%s, dark %d: %.2f", llk_scene_nick(scene), dark, contrast);
            g_assert_cmpfloat(contrast, >=, 4.5);
            /* The scene is still there. */
            g_assert_cmpfloat((brightness.most + 0.05) / (brightness.least + 0.05), >, 1.25);
            cairo_surface_destroy(image);
        }
    }
}

static void test_text_on_any_veiled_color(void)
{
    for (gboolean dark = FALSE; dark <= TRUE; dark++) {
        cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 64, 64);
        int count = 0;
        guint32 *pixels = get_pixels(image, &count);

        for (guint32 i = 0; i < (guint32)count; i++)
            pixels[i] = 0x11 * ((i & 0xf00) << 8 | (i & 0xf0) << 4 | (i & 0xf));
        cairo_surface_mark_dirty(image);
        llk_veil_apply(image, dark);
        g_assert_cmpfloat(worst_caption_contrast(image, dark), >=, 4.5);
        cairo_surface_destroy(image);
    }
}

/* A scene's stone that failed to load would be the plain boulder again. */
static void test_stones_differ_and_are_no_tiles(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (LlkScene scene = 0; scene < LLK_N_SCENES; scene++) {
        cairo_surface_t *image =
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, STONE_SIZE, STONE_SIZE);
        cairo_t *cr = cairo_create(image);
        int count = 0;
        int covered = 0;

        llk_paint_stone(cr, &(LlkPalette){.scene = scene, .stone = 0x717c86}, STONE_SIZE,
                        STONE_SIZE);
        cairo_destroy(cr);

        const guint32 *pixels = get_pixels(image, &count);

        for (int i = 0; i < count; i++)
            covered += pixels[i] >> 24 >= 0x80;
        g_assert_cmpint(covered, >, count * 2 / 5);
        g_assert_cmpint(covered, <, count * 3 / 4);
        g_assert_cmpfloat(measure(image).mean, <, 0.2);
        g_assert_true(g_hash_table_add(
            seen, g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)pixels,
                                              sizeof *pixels * (gsize)count)));
        cairo_surface_destroy(image);
    }
}

static void test_stages_wrap(void)
{
    g_assert_cmpint(llk_scene_for_stage(0), ==, LLK_SCENE_BAMBOO_GROVE);
    g_assert_cmpint(llk_scene_for_stage(5), ==, LLK_SCENE_SNOWY_SUMMIT);
    g_assert_cmpint(llk_scene_for_stage(6), ==, LLK_SCENE_BAMBOO_GROVE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenes/forms", test_forms);
    g_test_add_func("/scenes/fill-any-shape", test_scenes_fill_any_shape);
    g_test_add_func("/scenes/text-on-veiled-scenes", test_text_on_veiled_scenes);
    g_test_add_func("/scenes/text-on-any-veiled-color", test_text_on_any_veiled_color);
    g_test_add_func("/scenes/stones", test_stones_differ_and_are_no_tiles);
    g_test_add_func("/scenes/stages-wrap", test_stages_wrap);
    return g_test_run();
}
