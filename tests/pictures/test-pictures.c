/* The tile pictures, mahjong faces and items are complete, plain, and can be told apart without
 * colour. */

#include <cairo.h>
#include <glib.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <string.h>

enum {
    PICTURE_COUNT = 105,
    MAHJONG_COUNT = 42,
    ITEM_COUNT = 7,
    CANVAS_SIZE = 128,
    SMALL_SIZE = 32,
    MIN_MARGIN = 4,
    MIN_EXTENT = 108,
    MIN_COVERAGE_PERCENT = 20,
    MIN_GREY_DISTANCE = 25,
    MAX_SHARING_AN_OUTLINE = 10,
    PAIRS_TO_LOG = 5,
};

static const double SAME_OUTLINE_OVERLAP = 0.97;

typedef struct {
    char *name;
    char *source;
    guint8 alpha[CANVAS_SIZE * CANVAS_SIZE];
    double grey[SMALL_SIZE * SMALL_SIZE];
    gboolean silhouette[SMALL_SIZE * SMALL_SIZE];
} Picture;

typedef struct {
    const Picture *first;
    const Picture *second;
    double value;
} Pair;

typedef struct {
    const char *folder;
    guint count;
    GPtrArray *pictures;
} Collection;

typedef double (*Measure)(const Picture *first, const Picture *second);

/* Returns size × size premultiplied ARGB pixels. */
static guint32 *render(RsvgHandle *handle, int size)
{
    g_autoptr(GError) error = NULL;
    guint32 *pixels = g_new0(guint32, (gsize)size * (gsize)size);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, size, size, size * (int)sizeof *pixels);
    cairo_t *cr = cairo_create(surface);
    const RsvgRectangle viewport = {.width = size, .height = size};

    rsvg_handle_render_document(handle, cr, &viewport, &error);
    g_assert_no_error(error);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return pixels;
}

/* Rec. 601 luma of a premultiplied pixel laid over white. */
static double grey_on_white(guint32 pixel)
{
    return 0.299 * ((pixel >> 16) & 0xff) + 0.587 * ((pixel >> 8) & 0xff) + 0.114 * (pixel & 0xff) +
           (0xff - (pixel >> 24));
}

static Picture *picture_load(const char *folder, const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    Picture *picture = g_new0(Picture, 1);
    gsize length = 0;

    picture->name = g_strdup(name);
    g_file_get_contents(path, &picture->source, &length, &error);
    g_assert_no_error(error);

    RsvgHandle *handle = rsvg_handle_new_from_data((const guint8 *)picture->source, length, &error);
    if (handle == NULL)
        g_error("%s does not load: %s", name, error->message);

    g_autofree guint32 *large = render(handle, CANVAS_SIZE);
    for (gsize i = 0; i < G_N_ELEMENTS(picture->alpha); i++)
        picture->alpha[i] = (guint8)(large[i] >> 24);

    g_autofree guint32 *small = render(handle, SMALL_SIZE);
    for (gsize i = 0; i < G_N_ELEMENTS(picture->grey); i++) {
        picture->grey[i] = grey_on_white(small[i]);
        picture->silhouette[i] = small[i] >> 24 > 0x7f;
    }
    g_object_unref(handle);
    return picture;
}

static void picture_free(gpointer data)
{
    Picture *picture = data;

    g_free(picture->name);
    g_free(picture->source);
    g_free(picture);
}

static GPtrArray *load_pictures(const char *data_folder)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "..", "data", data_folder, NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, &error);
    GPtrArray *pictures = g_ptr_array_new_with_free_func(picture_free);

    g_assert_no_error(error);
    for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir)) {
        if (g_str_has_suffix(name, ".svg"))
            g_ptr_array_add(pictures, picture_load(folder, name));
    }
    return pictures;
}

static double grey_distance(const Picture *first, const Picture *second)
{
    double sum = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(first->grey); i++) {
        const double difference = first->grey[i] - second->grey[i];
        sum += difference * difference;
    }
    return sqrt(sum / (SMALL_SIZE * SMALL_SIZE));
}

/* Intersection over union of the two silhouettes. */
static double outline_overlap(const Picture *first, const Picture *second)
{
    int both = 0;
    int either = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(first->silhouette); i++) {
        both += first->silhouette[i] && second->silhouette[i];
        either += first->silhouette[i] || second->silhouette[i];
    }
    return either == 0 ? 1 : (double)both / either;
}

static int compare_pairs(gconstpointer a, gconstpointer b)
{
    const Pair *first = a;
    const Pair *second = b;

    return (first->value > second->value) - (first->value < second->value);
}

/* Returns every pair of pictures, the smallest measure first. */
static GArray *measure_pairs(const GPtrArray *pictures, Measure measure)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));

    for (guint i = 0; i < pictures->len; i++) {
        for (guint j = i + 1; j < pictures->len; j++) {
            Pair pair = {.first = pictures->pdata[i], .second = pictures->pdata[j]};
            pair.value = measure(pair.first, pair.second);
            g_array_append_val(pairs, pair);
        }
    }
    g_assert_cmpuint(pairs->len, >=, PAIRS_TO_LOG);
    g_array_sort(pairs, compare_pairs);
    return pairs;
}

static void log_pair(const char *measure, const Pair *pair)
{
    g_test_message("%s %.3f: %s and %s", measure, pair->value, pair->first->name,
                   pair->second->name);
}

static void test_count(gconstpointer data)
{
    const Collection *collection = data;

    g_assert_cmpuint(collection->pictures->len, ==, collection->count);
}

static void test_plain_shapes(gconstpointer data)
{
    const GPtrArray *pictures = data;
    static const char *const banned[] = {"<text",  "<image",  "<filter",        "<mask",
                                         "<style", "<script", "<foreignObject", "style="};

    for (guint i = 0; i < pictures->len; i++) {
        const Picture *picture = pictures->pdata[i];

        for (gsize j = 0; j < G_N_ELEMENTS(banned); j++) {
            if (strstr(picture->source, banned[j]) != NULL)
                g_test_fail_printf("%s contains %s", picture->name, banned[j]);
        }
    }
}

static void check_framing(const Picture *picture)
{
    int left = CANVAS_SIZE;
    int top = CANVAS_SIZE;
    int right = 0;
    int bottom = 0;
    int covered = 0;

    for (int y = 0; y < CANVAS_SIZE; y++) {
        for (int x = 0; x < CANVAS_SIZE; x++) {
            if (picture->alpha[y * CANVAS_SIZE + x] == 0)
                continue;
            left = MIN(left, x);
            top = MIN(top, y);
            right = MAX(right, x + 1);
            bottom = MAX(bottom, y + 1);
            covered++;
        }
    }

    if (covered * 100 < MIN_COVERAGE_PERCENT * CANVAS_SIZE * CANVAS_SIZE)
        g_test_fail_printf("%s is nearly blank: it covers %d pixels", picture->name, covered);
    else if (MIN(left, top) < MIN_MARGIN || MAX(right, bottom) > CANVAS_SIZE - MIN_MARGIN)
        g_test_fail_printf("%s enters the margin: it spans %d,%d to %d,%d", picture->name, left,
                           top, right, bottom);
    else if (MAX(right - left, bottom - top) < MIN_EXTENT)
        g_test_fail_printf("%s is too small: %d by %d", picture->name, right - left, bottom - top);
}

static void test_framing(gconstpointer data)
{
    const GPtrArray *pictures = data;

    for (guint i = 0; i < pictures->len; i++)
        check_framing(pictures->pdata[i]);
}

static void test_distinct_in_grey(gconstpointer data)
{
    g_autoptr(GArray) pairs = measure_pairs(data, grey_distance);

    for (guint i = 0; i < PAIRS_TO_LOG; i++)
        log_pair("grey RMS", &g_array_index(pairs, Pair, i));
    g_assert_cmpfloat(g_array_index(pairs, Pair, 0).value, >=, MIN_GREY_DISTANCE);
}

static void test_distinct_outlines(gconstpointer data)
{
    g_autoptr(GArray) pairs = measure_pairs(data, outline_overlap);
    g_autoptr(GHashTable) sharing = g_hash_table_new(NULL, NULL);

    for (guint i = 1; i <= PAIRS_TO_LOG; i++)
        log_pair("outline overlap", &g_array_index(pairs, Pair, pairs->len - i));

    for (guint i = 0; i < pairs->len; i++) {
        const Pair *pair = &g_array_index(pairs, Pair, i);

        if (pair->value > SAME_OUTLINE_OVERLAP) {
            g_hash_table_add(sharing, pair->first->name);
            g_hash_table_add(sharing, pair->second->name);
        }
    }
    g_test_message("%u pictures share an outline", g_hash_table_size(sharing));
    g_assert_cmpuint(g_hash_table_size(sharing), <=, MAX_SHARING_AN_OUTLINE);
}

static void add_test(const char *folder, const char *name, gconstpointer data, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/pictures/%s/%s", folder, name);

    g_test_add_data_func(path, data, test);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);

    g_autoptr(GPtrArray) tiles = load_pictures("tiles");
    g_autoptr(GPtrArray) mahjong = load_pictures("mahjong");
    g_autoptr(GPtrArray) items = load_pictures("items");
    g_autoptr(GPtrArray) mixed = g_ptr_array_new();
    const Collection collections[] = {
        {"tiles", PICTURE_COUNT, tiles},
        {"mahjong", MAHJONG_COUNT, mahjong},
        {"items", ITEM_COUNT, items},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(collections); i++) {
        const Collection *each = &collections[i];

        add_test(each->folder, "count", each, test_count);
        add_test(each->folder, "plain-shapes", each->pictures, test_plain_shapes);
        add_test(each->folder, "framing", each->pictures, test_framing);
        add_test(each->folder, "distinct-in-grey", each->pictures, test_distinct_in_grey);
        add_test(each->folder, "distinct-outlines", each->pictures, test_distinct_outlines);
    }

    /* Pictures fill in on a board with more types than there are mahjong faces. */
    g_ptr_array_extend(mixed, tiles, NULL, NULL);
    g_ptr_array_extend(mixed, mahjong, NULL, NULL);
    add_test("mixed", "distinct-in-grey", mixed, test_distinct_in_grey);
    return g_test_run();
}
