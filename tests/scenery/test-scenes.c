/* Every scene and stone can be drawn, and a scene keeps its colours during play. */

#include <math.h>

#include "ui/art/combo-look.h"
#include "ui/art/paint-scene.h"
#include "ui/art/paint-stone.h"

#define WIDTH 320
#define HEIGHT 180
#define STONE_SIZE 32

static double luminance(LlkColor color)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;

    for (int i = 0; i < 3; i++) {
        const double value = (color >> 8 * i & 0xff) / 255.0;

        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static guint32 *get_pixels(cairo_surface_t *image, int *count)
{
    cairo_surface_flush(image);
    *count = cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);
    return (guint32 *)cairo_image_surface_get_data(image);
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
        cairo_surface_t *day =
            paint((LlkSceneView){scene, FALSE, LLK_SCENE_LOOK_WHOLE, WIDTH, HEIGHT});
        cairo_surface_t *night =
            paint((LlkSceneView){scene, TRUE, LLK_SCENE_LOOK_WHOLE, WIDTH, HEIGHT});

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
                paint((LlkSceneView){scene, FALSE, LLK_SCENE_LOOK_WHOLE, sizes[i][0], sizes[i][1]});

            /* What is left unpainted is black, and no drawing has black in it. */
            g_assert_cmpfloat(measure(image).least, >, 0.01);
            cairo_surface_destroy(image);
        }
    }
}

static void test_only_the_animals_wait_for_a_win(void)
{
    for (LlkScene scene = LLK_SCENE_BAMBOO_GROVE; scene < LLK_N_SCENES; scene++) {
        for (gboolean dark = FALSE; dark <= TRUE; dark++) {
            cairo_surface_t *quiet =
                paint((LlkSceneView){scene, dark, LLK_SCENE_LOOK_QUIET, WIDTH, HEIGHT});
            cairo_surface_t *whole =
                paint((LlkSceneView){scene, dark, LLK_SCENE_LOOK_WHOLE, WIDTH, HEIGHT});
            int count = 0;
            int changed = 0;
            const guint32 *before = get_pixels(quiet, &count);
            const guint32 *after = get_pixels(whole, &count);

            for (int i = 0; i < count; i++)
                changed += before[i] != after[i];
            g_assert_cmpint(changed, <, count / 20);
            g_assert_cmpint(changed, >, count / 500);
            cairo_surface_destroy(quiet);
            cairo_surface_destroy(whole);
        }
    }
}

static void test_mist_pales_a_scene(void)
{
    for (LlkScene scene = LLK_SCENE_BAMBOO_GROVE; scene < LLK_N_SCENES; scene++) {
        cairo_surface_t *clear =
            paint((LlkSceneView){scene, FALSE, LLK_SCENE_LOOK_QUIET, WIDTH, HEIGHT});
        cairo_surface_t *misty =
            paint((LlkSceneView){scene, FALSE, LLK_SCENE_LOOK_MISTY, WIDTH, HEIGHT});

        g_assert_cmpfloat(measure(clear).least, <, 0.15);
        g_assert_cmpfloat(measure(misty).least, >, 0.4);
        cairo_surface_destroy(clear);
        cairo_surface_destroy(misty);
    }
}

static void test_combos_grow(void)
{
    g_autoptr(GString) praises = g_string_new(NULL);

    for (int combo = 1; combo <= 45; combo++) {
        const int step = llk_combo_get_tier(combo) - llk_combo_get_tier(combo - 1);

        g_assert_cmpint(step, ==, llk_combo_get_color(combo) != llk_combo_get_color(combo - 1));
        if (llk_combo_get_praise(combo) != NULL)
            g_string_append_printf(praises, "%d %s ", combo, llk_combo_get_praise(combo));
    }
    g_assert_cmpstr(praises->str, ==,
                    "3 Nice! 5 Great! 10 Wonderful! 15 Brilliant! 20 Unstoppable! 25 Unstoppable! "
                    "30 Masterful! 35 Masterful! 40 Legendary! 45 Legendary! ");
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
    g_test_add_func("/scenes/animals", test_only_the_animals_wait_for_a_win);
    g_test_add_func("/scenes/mist", test_mist_pales_a_scene);
    g_test_add_func("/scenes/combos-grow", test_combos_grow);
    g_test_add_func("/scenes/stones", test_stones_differ_and_are_no_tiles);
    g_test_add_func("/scenes/stages-wrap", test_stages_wrap);
    return g_test_run();
}
