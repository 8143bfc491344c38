/* Both ways: what a player would confuse is left out, and everything else is kept. */

#include "samples.h"

#define WIDTH 320
#define HEIGHT 240

static void write_numbered(const char *name, guint number, GBytes *bytes)
{
    g_autofree char *path = g_strdup_printf("in/%03u%s.jpg", number, name);

    sample_write(path, bytes);
}

static void expect_all_kept(guint count)
{
    g_autoptr(LlkImport) import = sample_import("in");
    g_autofree char *report = llk_import_report(import);

    g_assert_cmpstr(report, ==, "");
    g_assert_cmpuint(import->photos->len, ==, count);
}

static GBytes *exposed(guint32 seed, double gain, int offset, int grain)
{
    GdkPixbuf *image = sample_scene(seed, WIDTH, HEIGHT);

    sample_expose(image, gain, offset, grain);
    return sample_jpeg(image, 90);
}

static GBytes *cropped(guint32 seed, int x, int y, int width, int height)
{
    g_autoptr(GdkPixbuf) whole = sample_scene(seed, WIDTH, HEIGHT);

    return sample_jpeg(gdk_pixbuf_new_subpixbuf(whole, x, y, width, height), 90);
}

static GBytes *with_other_sides(guint32 seed)
{
    GdkPixbuf *image = sample_scene(seed, WIDTH, HEIGHT);

    sample_fill(image, 0, 0, 38, HEIGHT, 0xff0000);
    sample_fill(image, WIDTH - 38, 0, 38, HEIGHT, 0x0000ff);
    return sample_jpeg(image, 90);
}

static void test_near_copies_are_left_out(void)
{
    const guint n_scenes = 8;

    for (guint32 seed = 0; seed < n_scenes; seed++) {
        write_numbered("a", seed, exposed(seed, 1, 0, 0));
        write_numbered("copy", seed, exposed(seed, 1, 0, 0));
        write_numbered("small", seed, sample_jpeg(sample_scene(seed, 100, 75), 80));
        write_numbered("large", seed, sample_png(sample_scene(seed, 2 * WIDTH, 2 * HEIGHT)));
        write_numbered("recompressed", seed, sample_jpeg(sample_scene(seed, WIDTH, HEIGHT), 20));
        write_numbered("brighter", seed, exposed(seed, 1.15, 0, 0));
        write_numbered("darker", seed, exposed(seed, 0.85, 0, 0));
        write_numbered("paler", seed, exposed(seed, 1, 20, 0));
        write_numbered("grainy", seed, exposed(seed, 1, 0, 20));
        write_numbered("square", seed, cropped(seed, 40, 0, HEIGHT, HEIGHT));
        write_numbered("moved", seed, cropped(seed, 10, 0, WIDTH - 10, HEIGHT));
        write_numbered("nearer", seed, cropped(seed, 6, 5, WIDTH - 12, HEIGHT - 10));
        write_numbered("other sides", seed, with_other_sides(seed));
    }

    g_autoptr(LlkImport) import = sample_import("in");
    g_autofree char *names = sample_names(import->photos);

    g_assert_cmpstr(names, ==, "000a,001a,002a,003a,004a,005a,006a,007a");
    g_assert_cmpuint(import->omissions->len, ==, (guint64)12 * n_scenes);
    for (guint i = 0; i < import->omissions->len; i++) {
        const LlkOmission *omission = import->omissions->pdata[i];

        g_assert_cmpint(omission->flaw, ==, LLK_FILE_FLAW_ALIKE);
        g_assert_cmpmem(omission->detail, 3, omission->name, 3);
    }
}

static void test_a_brightened_misty_photo_is_left_out(void)
{
    sample_write("in/a.jpg", exposed(1, 0.1, 170, 0));
    sample_write("in/b.jpg", exposed(1, 0.115, 195, 0));
    sample_write("in/c.jpg", exposed(2, 0.115, 195, 0));

    g_autoptr(LlkImport) import = sample_import("in");
    g_autofree char *names = sample_names(import->photos);

    g_assert_cmpstr(names, ==, "a,c");
}

static void test_photos_in_the_same_colours_are_kept(void)
{
    for (guint32 seed = 0; seed < LLK_MAX_PHOTOS; seed++)
        write_numbered("", seed, sample_jpeg(sample_meadow(seed, 120, 90), 90));
    expect_all_kept(LLK_MAX_PHOTOS);
}

static void test_dark_photos_are_kept(void)
{
    for (guint32 seed = 0; seed < 30; seed++)
        write_numbered("", seed, exposed(seed, 0.25, 0, 0));
    expect_all_kept(30);
}

static void test_plain_colours_are_kept(void)
{
    guint count = 0;

    for (guint32 i = 0; i < 64; i++)
        write_numbered(
            "", count++,
            sample_png(sample_plain(0x55 * (i / 16 << 16 | i / 4 % 4 << 8 | i % 4), 32, 32)));
    for (guint32 grey = 0x1c; grey < 0xff; grey += 0x55) {
        write_numbered("", count++, sample_png(sample_plain(grey * 0x010101, 32, 32)));
        write_numbered("", count++, sample_png(sample_plain((grey + 0x1c) * 0x010101, 32, 32)));
    }
    expect_all_kept(count);
}

static void test_plain_colours_too_close_to_tell_are_left_out(void)
{
    sample_write("in/a.png", sample_png(sample_plain(0xc83232, 32, 32)));
    sample_write("in/b.png", sample_png(sample_plain(0xd03636, 64, 48)));

    g_autoptr(LlkImport) import = sample_import("in");
    g_autofree char *report = llk_import_report(import);

    g_assert_cmpstr(report, ==, "“b.png” looks too much like “a”.");
}

static void test_cards_that_differ_in_one_mark_are_kept(void)
{
    for (int i = 0; i < 9; i++) {
        GdkPixbuf *card = sample_scene(1, HEIGHT, HEIGHT);

        sample_fill(card, 60, 60, 120, 120, 0xffffff);
        sample_fill(card, 70 + 40 * (i % 3), 70 + 40 * (i / 3), 20, 20, 0x000000);
        write_numbered("", (guint)i, sample_jpeg(card, 90));
    }
    expect_all_kept(9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    sample_add_test("/left-out/near-copies", test_near_copies_are_left_out);
    sample_add_test("/left-out/misty", test_a_brightened_misty_photo_is_left_out);
    sample_add_test("/left-out/close-colours", test_plain_colours_too_close_to_tell_are_left_out);
    sample_add_test("/kept/same-colours", test_photos_in_the_same_colours_are_kept);
    sample_add_test("/kept/dark", test_dark_photos_are_kept);
    sample_add_test("/kept/plain-colours", test_plain_colours_are_kept);
    sample_add_test("/kept/cards", test_cards_that_differ_in_one_mark_are_kept);
    return g_test_run();
}
