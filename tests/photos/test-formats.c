/* The files in formats/ hold one picture of 90 by 70 pixels, from each format's usual encoder. */

#include "samples.h"
#include "ui/art/image-format.h"

static const struct {
    const char *file;
    const char *format;
    gboolean states_its_length;
} files[] = {
    {"bare.jxl", "JPEG XL", FALSE},    {"boxed.jxl", "JPEG XL", TRUE},
    {"extended.webp", "WebP", TRUE},   {"image.avif", "AVIF", TRUE},
    {"image.bmp", "BMP", FALSE},       {"image.gif", "GIF", FALSE},
    {"image.heic", "HEIC", TRUE},      {"image.tiff", "TIFF", FALSE},
    {"lossless.webp", "WebP", TRUE},   {"lossy.webp", "WebP", TRUE},
    {"progressive.jpg", "JPEG", TRUE},
};

/* The linker sends the import through here, to a system that has no loaders. */
GdkPixbufLoader *__wrap_gdk_pixbuf_loader_new_with_mime_type(const char *type, GError **error);

static int loaders_asked_for;

GdkPixbufLoader *__wrap_gdk_pixbuf_loader_new_with_mime_type(const char *type, GError **error)
{
    g_atomic_int_inc(&loaders_asked_for);
    return NULL;
}

static GBytes *read_sample(const char *name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "photos", "formats", name, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);

    return g_file_load_bytes(file, NULL, NULL, NULL);
}

/* Takes the bytes. */
static char *report_on(const char *name, GBytes *bytes)
{
    sample_write(name, bytes);

    g_autoptr(LlkImport) import = sample_import(name);

    return llk_import_report(import);
}

static void test_a_format_with_no_loader_is_named(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        GBytes *bytes = read_sample(files[i].file);
        const LlkImageFormat format = llk_image_format_detect(bytes);
        g_autofree char *report = report_on("a.jpg", bytes);
        g_autofree char *expected =
            g_strdup_printf("“a.jpg” is in the %s format, which this system cannot read. Save it "
                            "as JPEG or PNG, and add that.",
                            files[i].format);

        g_assert_cmpuint(format.width, ==, 90);
        g_assert_cmpuint(format.height, ==, 70);
        g_assert_cmpstr(report, ==, expected);
    }
}

static void test_a_cut_file_is_damaged(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GBytes) bytes = read_sample(files[i].file);

        for (gsize size = 12; size < g_bytes_get_size(bytes); size++) {
            g_autoptr(GBytes) prefix = g_bytes_new(g_bytes_get_data(bytes, NULL), size);
            const LlkImageFormat format = llk_image_format_detect(prefix);

            g_assert_true(!files[i].states_its_length || format.is_cut_short || format.width == 0);
        }
    }

    g_autoptr(GBytes) webp = read_sample("lossy.webp");
    g_autofree char *report = report_on("a.webp", g_bytes_new_from_bytes(webp, 0, 60));

    g_assert_cmpstr(report, ==, "“a.webp” is damaged or incomplete.");
}

/* Spoils each run of the header's bytes in turn, which sooner or later makes the size huge. */
static void test_a_huge_image_meets_no_loader(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GBytes) bytes = read_sample(files[i].file);
        const gsize size = g_bytes_get_size(bytes);
        g_autoptr(GBytes) huge = NULL;

        for (gsize at = 0; at + 12 <= size; at++) {
            for (gsize length = 1; length <= 12; length++) {
                guint8 *data = g_memdup2(g_bytes_get_data(bytes, NULL), size);
                g_autoptr(GBytes) spoilt = g_bytes_new_take(data, size);

                for (gsize j = 0; j < length; j++)
                    data[at + j] = 0x7e;

                const LlkImageFormat format = llk_image_format_detect(spoilt);

                if (huge == NULL && (double)format.width * format.height > 1e8)
                    huge = g_steal_pointer(&spoilt);
            }
        }
        g_test_message("%s", files[i].file);
        g_assert_nonnull(huge);
        loaders_asked_for = 0;

        g_autofree char *report = report_on("a.png", g_steal_pointer(&huge));

        g_assert_cmpstr(report, ==,
                        "“a.png” is too large: it has too many pixels. Add a smaller copy.");
        g_assert_cmpint(loaders_asked_for, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    sample_add_test("/formats/no-loader", test_a_format_with_no_loader_is_named);
    sample_add_test("/formats/cut", test_a_cut_file_is_damaged);
    sample_add_test("/formats/huge", test_a_huge_image_meets_no_loader);
    return g_test_run();
}
