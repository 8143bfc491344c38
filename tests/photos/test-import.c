#include <glib/gstdio.h>
#include <locale.h>
#include <sys/stat.h>
#include <unistd.h>

#include "samples.h"
#include "ui/art/image-format.h"
#include "ui/photos/scan.h"

#define RED 0xff0000
#define WHITE 0xffffff
#define SECRET "Taken at home"

static void expect(const char *path, const char *expected_names, const char *expected_report)
{
    g_autoptr(LlkImport) import = sample_import(path);
    g_autofree char *names = sample_names(import->photos);
    g_autofree char *report = llk_import_report(import);

    g_assert_cmpstr(names, ==, expected_names);
    g_assert_cmpstr(report, ==, expected_report);
}

static void write_text(const char *name, const char *text)
{
    sample_write(name, g_bytes_new(text, strlen(text)));
}

static void make_link(const char *name, const char *target)
{
    g_autofree char *path = sample_path(name);

    g_assert_cmpint(symlink(target, path), ==, 0);
}

static gboolean holds_text(GBytes *bytes, const char *text)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);

    for (gsize at = 0; at + strlen(text) <= size; at++) {
        if (memcmp(data + at, text, strlen(text)) == 0)
            return TRUE;
    }
    return FALSE;
}

/* The segment also ends as a thumbnail would. */
static GBytes *with_exif(GBytes *jpeg, guint8 orientation)
{
    guint8 segment[] = "\xff\xd8\xff\xe1\0\0Exif\0\0MM\0*\0\0\0\x08"
                       "\0\x01\x01\x12\0\x03\0\0\0\x01\0\0\0\0\0\0\0\0" SECRET "\xff\xd9";
    GByteArray *file = g_bytes_unref_to_array(jpeg);

    segment[5] = sizeof segment - 4;
    segment[31] = orientation;
    g_byte_array_remove_range(file, 0, 2);
    return g_byte_array_free_to_bytes(g_byte_array_prepend(file, segment, sizeof segment));
}

static void test_a_photo_is_upright_small_and_bare(void)
{
    /* Where the stored image's top left belongs, by Exif orientation. */
    static const double corners[][2] = {{0.1, 0.1}, {0.9, 0.1}, {0.9, 0.9}, {0.1, 0.9},
                                        {0.1, 0.1}, {0.9, 0.1}, {0.9, 0.9}, {0.1, 0.9}};

    for (guint8 orientation = 1; orientation <= 8; orientation++) {
        GdkPixbuf *image = sample_plain(WHITE, 1600, 1200);

        sample_fill(image, 0, 0, 800, 600, RED);
        sample_fill(image, 800, 600, 800, 600, 0x0000ff);
        sample_write("a.jpg", with_exif(sample_jpeg(image, 90), orientation));

        g_autoptr(LlkImport) import = sample_import("a.jpg");
        LlkPhoto *photo = import->photos->pdata[0];
        GBytes *original = llk_photo_get_original(photo)->jpeg;
        cairo_surface_t *copy = llk_photo_decode(original, NULL);
        const double *corner = corners[orientation - 1];

        g_assert_true(sample_is_near(sample_colour_at(photo, corner[0], corner[1]), RED));
        g_assert_cmpint(cairo_image_surface_get_width(copy), ==, orientation <= 4 ? 1280 : 960);
        g_assert_cmpint(cairo_image_surface_get_height(copy), ==, orientation <= 4 ? 960 : 1280);
        g_assert_false(holds_text(original, SECRET));
        g_assert_false(holds_text(original, "Exif"));
        cairo_surface_destroy(copy);
    }
}

static void test_odd_shapes_and_transparency(void)
{
    GdkPixbuf *clear = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 300, 300);

    gdk_pixbuf_fill(clear, 0);
    sample_write("in/clear.png", sample_png(clear));
    sample_write("in/dot.png", sample_png(sample_plain(RED, 1, 1)));
    sample_write("in/line.png", sample_png(sample_plain(0x0000ff, 1, 9000)));
    sample_write("in/panorama.jpg", sample_jpeg(sample_scene(1, 3000, 300), 80));
    expect("in", "clear,dot,line,panorama", "");

    g_autoptr(LlkImport) import = sample_import("in");

    g_assert_true(sample_is_near(sample_colour_at(import->photos->pdata[0], 0.5, 0.5), WHITE));
    g_assert_true(sample_is_near(sample_colour_at(import->photos->pdata[1], 0.5, 0.5), RED));
}

static void test_names_differ(void)
{
    static const char *const files[] = {"in/cat.jpg",          "in/a/Cat.JPG",
                                        "in/b/cat.png",        "in/b/v1.2 <b>%s.jpeg",
                                        "in/c/two\nlines.jpg", "in/d/\xd5\xd5\xc6\xac.jpg",
                                        "in/e/10.jpg",         "in/e/9.jpg"};

    for (guint32 i = 0; i < G_N_ELEMENTS(files); i++)
        sample_write_scene(files[i], i);
    expect("in", "cat,Cat (2),cat (3),v1.2 <b>%s,two lines,照片,9,10", "");
}

static GBytes *first_half(GBytes *bytes)
{
    GBytes *half = g_bytes_new_from_bytes(bytes, 0, g_bytes_get_size(bytes) / 2);

    g_bytes_unref(bytes);
    return half;
}

static void test_bad_files_are_named_and_others_ignored(void)
{
    g_autofree char *pipe = sample_path("in/pipe.jpg");
    g_autofree char *vast = sample_path("in/vast.jpg");

    sample_write_scene("in/good.jpg", 1);
    sample_write_scene("in/.hidden.jpg", 2);
    sample_write_scene("in/vast.jpg", 3);
    write_text("in/notes.txt", "Remember the cake");
    write_text("in/empty.jpg", "");
    write_text("in/text.png", "Remember the cake");
    write_text("in/signature.jpg", "\xff\xd8\xff");
    sample_write("in/cut.jpg",
                 first_half(with_exif(sample_jpeg(sample_scene(4, 320, 240), 90), 1)));
    sample_write("in/cut2.png", first_half(sample_png(sample_scene(5, 320, 240))));
    make_link("in/link.jpg", "nowhere");
    g_assert_cmpint(mkfifo(pipe, 0600), ==, 0);
    g_assert_cmpint(truncate(vast, 101000000), ==, 0);
    expect("in", "good",
           "“link.jpg” is missing, or you do not have permission to read it.\n"
           "“pipe.jpg” is not an ordinary file.\n"
           "“cut.jpg” is damaged or incomplete.\n"
           "“cut2.png” is damaged or incomplete.\n"
           "“empty.jpg” is damaged or incomplete.\n"
           "“signature.jpg” is damaged or incomplete.\n"
           "“text.png” is damaged, or in a format that cannot be read.\n"
           "“vast.jpg” is too large: the file is over 100 MB.");
    expect("in/pipe.jpg", "", "“pipe.jpg” is not an ordinary file.");
    expect("gone.jpg", "", "“gone.jpg” is missing, or you do not have permission to read it.");
}

#define NOBODY 65534

static void test_forbidden_files_are_named(void)
{
    const uid_t user = geteuid();
    g_autofree char *top = sample_path("");
    g_autofree char *in = sample_path("in");
    g_autofree char *file = sample_path("in/file.jpg");
    g_autofree char *folder = sample_path("in/folder");

    sample_write_scene("in/file.jpg", 1);
    sample_write_scene("in/folder/a.jpg", 2);
    g_assert_cmpint(g_chmod(file, 0) | g_chmod(folder, 0), ==, 0);
    /* Root can read anything, so for a moment the program is nobody. */
    g_assert_cmpint(g_chmod(top, 0755) | g_chmod(in, 0755), ==, 0);
    g_assert_cmpint(seteuid(user == 0 ? NOBODY : user), ==, 0);
    expect("in", "",
           "“folder” is missing, or you do not have permission to read it.\n"
           "“file.jpg” is missing, or you do not have permission to read it.");
    g_assert_cmpint(seteuid(user), ==, 0);
    g_assert_cmpint(g_chmod(folder, 0700), ==, 0);
}

static GBytes *jpeg_claiming(guint16 side, guint8 frame)
{
    gsize size;
    guint8 *data = g_bytes_unref_to_data(sample_jpeg(sample_plain(RED, 16, 16), 90), &size);
    guint8 *at = data + 2;

    while (at[1] != 0xc0)
        at += 2 + (at[2] << 8 | at[3]);
    at[1] = frame;
    at[5] = at[7] = (guint8)(side >> 8);
    at[6] = at[8] = (guint8)side;
    return g_bytes_new_take(data, size);
}

static void test_huge_dimensions_are_refused_by_the_header(void)
{
    /* 30,000 by 30,000 pixels, of which none follow. */
    static const char png[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0u0\0\0u0\x08\x02\0\0\0\xe9\x45\x6f\xed"
        "\0\0\0\0IDAT\x35\xaf\x06\x1e\0\0\0\0IEND\xae\x42\x60\x82";

    sample_write("in/a.png", g_bytes_new_static(png, sizeof png - 1));
    sample_write("in/b.jpg", jpeg_claiming(10000, 0xc0));
    sample_write("in/c.jpg", jpeg_claiming(6000, 0xc2));
    expect("in", "",
           "“a.png” is too large: it has too many pixels. Add a smaller copy.\n"
           "“b.jpg” is too large: it has too many pixels. Add a smaller copy.\n"
           "“c.jpg” is too large: it has too many pixels. Add a smaller copy.");
}

static void test_every_prefix_of_a_file_is_cut_short(void)
{
    GBytes *files[] = {with_exif(sample_jpeg(sample_scene(1, 16, 16), 50), 1),
                       sample_png(sample_scene(1, 16, 16))};

    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_assert_false(llk_image_format_detect(files[i]).is_cut_short);
        for (gsize size = 4; size < g_bytes_get_size(files[i]); size++) {
            g_autoptr(GBytes) prefix = g_bytes_new(g_bytes_get_data(files[i], NULL), size);

            g_assert_true(llk_image_format_detect(prefix).is_cut_short);
        }
        g_bytes_unref(files[i]);
    }
}

static void test_empty_deep_and_looping_folders(void)
{
    write_text("empty/notes.txt", "No photos");
    expect("empty", "", "");

    sample_write_scene("in/1/2/3/4/5/deep.jpg", 1);
    sample_write_scene("in/1/2/3/4/5/6/deeper.jpg", 2);
    sample_write_scene("in/top.jpg", 3);
    make_link("in/1/back", "..");
    make_link("in/itself", "itself");
    expect("in", "top,deep",
           "The folder “6” is inside too many other folders. Choose it by itself.");
}

static void test_a_set_fills_up(void)
{
    for (guint32 i = 0; i < LLK_MAX_PHOTOS + 4; i++) {
        g_autofree char *name = g_strdup_printf("in/%u.jpg", i);

        sample_write_scene(name, MAX(i, 1));
    }

    g_autoptr(LlkImport) import = sample_import("in");
    g_autofree char *report = llk_import_report(import);

    g_assert_cmpuint(import->photos->len, ==, LLK_MAX_PHOTOS);
    g_assert_cmpint(import->n_done, ==, import->n_expected);
    g_assert_cmpstr(import->folder_name, ==, "in");
    g_assert_cmpstr(report, ==,
                    "A set holds 105 photos, so 3 more were left out.\n"
                    "“1.jpg” looks too much like “0”.");
}

static void test_a_vast_folder_gets_a_short_answer(void)
{
    for (int i = 0; i <= LLK_SCAN_MAX_IMAGES; i++) {
        g_autofree char *name = g_strdup_printf("in/%d.jpg", i);

        write_text(name, "");
    }

    g_autoptr(LlkImport) import = sample_import("in");
    g_autofree char *report = llk_import_report(import);

    g_assert_true(g_str_has_prefix(report, "There are too many files"));
    g_assert_true(g_str_has_suffix(report, "“99.jpg” is damaged or incomplete.\n"
                                           "900 more files were left out."));
}

static void test_adding_to_a_set(void)
{
    sample_write_scene("old/a.jpg", 1);
    sample_write_scene("new/a.jpg", 2);
    sample_write_scene("new/b.jpg", 1);

    g_autoptr(LlkImport) first = sample_import("old");
    g_autoptr(GPtrArray) recropped = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree char *path = sample_path("new");
    g_autoptr(GFile) folder = g_file_new_for_path(path);

    LlkPhoto *photo = first->photos->pdata[0];

    g_ptr_array_add(recropped,
                    llk_photo_new(llk_photo_get_id(photo), "a", llk_photo_get_jpeg(photo), 0,
                                  &(LlkGlance){{0}}, NULL));

    g_autoptr(LlkImport) second = llk_import_new(&folder, 1, recropped);

    g_assert_true(llk_import_run(second, NULL));

    g_autofree char *names = sample_names(second->photos);

    g_assert_cmpstr(names, ==, "a,a (2)");
    g_assert_cmpuint(recropped->len, ==, 1);
}

static void test_cancelling(void)
{
    g_autofree char *path = sample_path("in");
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(LlkImport) import = llk_import_new(&folder, 1, NULL);

    sample_write_scene("in/a.jpg", 1);
    g_cancellable_cancel(cancellable);
    g_assert_false(llk_import_run(import, cancellable));
    g_assert_cmpuint(import->photos->len, ==, 0);
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    g_test_init(&argc, &argv, NULL);
    sample_add_test("/copy/upright-small-bare", test_a_photo_is_upright_small_and_bare);
    sample_add_test("/copy/odd-shapes", test_odd_shapes_and_transparency);
    sample_add_test("/copy/names", test_names_differ);
    sample_add_test("/bad/files", test_bad_files_are_named_and_others_ignored);
    sample_add_test("/bad/forbidden", test_forbidden_files_are_named);
    sample_add_test("/bad/dimensions", test_huge_dimensions_are_refused_by_the_header);
    sample_add_test("/bad/prefixes", test_every_prefix_of_a_file_is_cut_short);
    sample_add_test("/folders/empty-deep-looping", test_empty_deep_and_looping_folders);
    sample_add_test("/folders/full", test_a_set_fills_up);
    sample_add_test("/folders/vast", test_a_vast_folder_gets_a_short_answer);
    sample_add_test("/adding", test_adding_to_a_set);
    sample_add_test("/cancelling", test_cancelling);
    return g_test_run();
}
