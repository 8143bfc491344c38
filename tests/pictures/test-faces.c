/* Tile sets, and the faces that a deal's types take from them. */

#include "core/random.h"
#include "ui/art/faces.h"
#include "ui/art/svg.h"
#include "ui/art/tile-sets.h"

enum {
    SIZE = 32,
    MAHJONG_FACES = 42,
    PLAIN_FACES = 34, /* all but the flowers and seasons */
    DEALS = 20
};

/* A set with only names, such as a player's photos might have. */
#define TEST_TYPE_SET (test_set_get_type())
G_DECLARE_FINAL_TYPE(TestSet, test_set, TEST, SET, LlkTileSet)

struct _TestSet {
    LlkTileSet parent_instance;
    const char *const *names;
};

G_DEFINE_FINAL_TYPE(TestSet, test_set, LLK_TYPE_TILE_SET)

static int count_names(LlkTileSet *set)
{
    return (int)g_strv_length((char **)TEST_SET(set)->names);
}

static const char *get_name(LlkTileSet *set, int face)
{
    return TEST_SET(set)->names[face - 1];
}

static void test_set_class_init(TestSetClass *klass)
{
    LLK_TILE_SET_CLASS(klass)->count = count_names;
    LLK_TILE_SET_CLASS(klass)->get_name = get_name;
}

static void test_set_init(TestSet *self)
{
}

/* Pairs of the highest types, in an order that depends on the seed. */
static LlkPosition deal_of(int types, guint64 seed)
{
    LlkRandom random = {seed};
    LlkPosition deal;

    llk_position_init(&deal, 14, 15, LLK_SLIDE_NONE, LLK_CELL_EMPTY);
    for (int placed = 0; placed < 2 * types;) {
        const LlkSpot spot =
            llk_position_spot(&deal, llk_random_below(&random, llk_position_size(&deal)));

        if (llk_position_get(&deal, spot) == LLK_CELL_EMPTY)
            llk_position_set(&deal, spot, (LlkCell)(LLK_N_TYPES - placed++ / 2));
    }
    return deal;
}

static LlkFaces *faces_of(LlkTileSet *set, int types, guint64 seed)
{
    const LlkPosition deal = deal_of(types, seed);

    return llk_faces_new(set, &deal);
}

static gboolean is_from(LlkTileSet *set, const char *name)
{
    for (int face = 1; face <= llk_tile_set_count(set); face++) {
        if (g_str_equal(llk_tile_set_get_name(set, face), name))
            return TRUE;
    }
    return FALSE;
}

static void assert_names_differ(LlkFaces *faces)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (int type = 1; type <= LLK_N_TYPES; type++)
        g_assert_true(
            g_hash_table_add(names, g_utf8_casefold(llk_faces_get_name(faces, type), -1)));
}

static GBytes *paint(LlkFaces *faces, LlkCell type, int width)
{
    g_autoptr(GError) error = NULL;
    guint32 *pixels = g_new0(guint32, (gsize)width * SIZE);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, width, SIZE, width * (int)sizeof *pixels);
    cairo_t *cr = cairo_create(surface);

    g_assert_true(llk_faces_paint(faces, cr, type, width, SIZE, &error));
    g_assert_no_error(error);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return g_bytes_new_take(pixels, (gsize)width * SIZE * sizeof *pixels);
}

static void test_finding(void)
{
    LlkTileSet *pictures = llk_tile_sets_get_pictures();
    LlkTileSet *mahjong = llk_tile_sets_find("mahjong");

    g_assert_cmpuint(g_list_model_get_n_items(llk_tile_sets_list()), ==, 2);
    g_assert_cmpstr(llk_tile_set_get_id(pictures), ==, "pictures");
    g_assert_cmpint(llk_tile_set_count(pictures), ==, LLK_N_TYPES);
    g_assert_cmpstr(llk_tile_set_get_title(mahjong), ==, "Mahjong");
    g_assert_cmpint(llk_tile_set_count(mahjong), ==, MAHJONG_FACES);
    g_assert_true(llk_tile_sets_find("pictures") == pictures);
    g_assert_true(llk_tile_sets_find("gone") == pictures);
    g_assert_true(llk_tile_sets_find(NULL) == pictures);
}

static void test_pictures_follow_types(void)
{
    LlkTileSet *pictures = llk_tile_sets_get_pictures();
    g_autoptr(LlkFaces) faces = faces_of(pictures, 10, 1);

    g_assert_cmpstr(llk_faces_get_name(faces, 1), ==, "Panda");
    g_assert_cmpstr(llk_faces_get_name(faces, LLK_N_TYPES), ==, "Crown");
    for (int type = 1; type <= LLK_N_TYPES; type++)
        g_assert_cmpstr(llk_faces_get_name(faces, type), ==, llk_tile_set_get_name(pictures, type));
}

static void test_the_deal_picks_first(void)
{
    LlkTileSet *mahjong = llk_tile_sets_find("mahjong");

    for (int types = 0; types <= LLK_N_TYPES; types++) {
        g_autoptr(LlkFaces) faces = faces_of(mahjong, types, (guint64)types);
        int from_set = 0;

        for (int type = LLK_N_TYPES; type > LLK_N_TYPES - types; type--)
            from_set += is_from(mahjong, llk_faces_get_name(faces, type));
        g_assert_cmpint(from_set, ==, MIN(types, MAHJONG_FACES));
        assert_names_differ(faces);
    }
}

static void test_deals_vary_and_repeat(void)
{
    LlkTileSet *mahjong = llk_tile_sets_find("mahjong");
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint64 seed = 0; seed < DEALS; seed++) {
        g_autoptr(LlkFaces) faces = faces_of(mahjong, 20, seed);
        g_autoptr(LlkFaces) again = faces_of(mahjong, 20, seed);

        for (int type = 1; type <= LLK_N_TYPES; type++)
            g_assert_cmpstr(llk_faces_get_name(faces, type), ==, llk_faces_get_name(again, type));
        for (int type = LLK_N_TYPES; type > LLK_N_TYPES - 20; type--)
            g_hash_table_add(seen, (char *)llk_faces_get_name(faces, type));
    }
    g_assert_cmpuint(g_hash_table_size(seen), ==, PLAIN_FACES);
}

static const char *const flowers[] = {"Plum blossom", "Orchid", "Chrysanthemum", "Bamboo sprig",
                                      NULL};
static const char *const seasons[] = {"Spring", "Summer", "Autumn", "Winter", NULL};

static gboolean is_among(const char *const *names, LlkFaces *faces, int type)
{
    return g_strv_contains(names, llk_faces_get_name(faces, (LlkCell)type));
}

static void test_flowers_and_seasons_come_last(void)
{
    for (int types = 1; types <= MAHJONG_FACES; types++) {
        g_autoptr(LlkFaces) faces = faces_of(llk_tile_sets_find("mahjong"), types, (guint64)types);
        const int needed = MAX(0, types - PLAIN_FACES);
        int n_flowers = 0;
        int n_seasons = 0;

        for (int type = LLK_N_TYPES; type > LLK_N_TYPES - types; type--) {
            n_flowers += is_among(flowers, faces, type);
            n_seasons += is_among(seasons, faces, type);
        }
        g_assert_cmpint(n_flowers, ==, (needed + 1) / 2);
        g_assert_cmpint(n_seasons, ==, needed / 2);
    }
}

static void test_only_two_flowers_or_two_seasons_are_explained(void)
{
    g_autoptr(LlkFaces) faces = faces_of(llk_tile_sets_find("mahjong"), LLK_N_TYPES, 1);
    g_autoptr(LlkFaces) pictures = faces_of(llk_tile_sets_get_pictures(), LLK_N_TYPES, 1);

    for (LlkCell a = 1; a <= LLK_N_TYPES; a++) {
        for (LlkCell b = 1; b <= LLK_N_TYPES; b++) {
            const char *text = llk_faces_explain_mismatch(faces, a, b);

            if (a != b && is_among(flowers, faces, a) && is_among(flowers, faces, b))
                g_assert_nonnull(strstr(text, "flower"));
            else if (a != b && is_among(seasons, faces, a) && is_among(seasons, faces, b))
                g_assert_nonnull(strstr(text, "season"));
            else
                g_assert_null(text);
            g_assert_null(llk_faces_explain_mismatch(pictures, a, b));
        }
    }
}

static void test_clashing_names(void)
{
    const char *const *const sets[] = {
        (const char *const[]){NULL},
        (const char *const[]){"panda", "Crown", "Tiger", "Grandma", "Grandma", NULL},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(sets); i++) {
        g_autoptr(LlkTileSet) set = g_object_new(TEST_TYPE_SET, NULL);

        TEST_SET(set)->names = sets[i];
        for (guint64 seed = 0; seed < DEALS; seed++) {
            g_autoptr(LlkFaces) faces = faces_of(set, LLK_N_TYPES, seed);

            assert_names_differ(faces);
        }
    }
}

static void test_every_type_has_its_own_look(gconstpointer id)
{
    g_autoptr(LlkFaces) faces = faces_of(llk_tile_sets_find(id), LLK_N_TYPES, 1);
    g_autoptr(GHashTable) looks =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

    for (int type = 1; type <= LLK_N_TYPES; type++)
        g_assert_true(g_hash_table_add(looks, paint(faces, type, SIZE)));
}

static void test_a_wide_box_centres(void)
{
    g_autoptr(LlkFaces) faces = faces_of(llk_tile_sets_find("mahjong"), 1, 1);
    g_autoptr(GBytes) bytes = paint(faces, LLK_N_TYPES, 3 * SIZE);
    const guint32 *pixels = g_bytes_get_data(bytes, NULL);
    int painted[3] = {0};

    for (int i = 0; i < 3 * SIZE * SIZE; i++)
        painted[i / SIZE % 3] += pixels[i] != 0;
    g_assert_cmpint(painted[0], ==, 0);
    g_assert_cmpint(painted[1], >, 0);
    g_assert_cmpint(painted[2], ==, 0);
}

static void test_a_missing_drawing(void)
{
    g_autoptr(GError) error = NULL;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIZE, SIZE);
    cairo_t *cr = cairo_create(surface);

    g_assert_false(llk_svg_paint(cr, "art/nothing.svg", SIZE, SIZE, &error));
    g_assert_error(error, G_RESOURCE_ERROR, G_RESOURCE_ERROR_NOT_FOUND);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/faces/finding", test_finding);
    g_test_add_func("/faces/pictures-follow-types", test_pictures_follow_types);
    g_test_add_func("/faces/the-deal-picks-first", test_the_deal_picks_first);
    g_test_add_func("/faces/deals-vary-and-repeat", test_deals_vary_and_repeat);
    g_test_add_func("/faces/flowers-and-seasons-come-last", test_flowers_and_seasons_come_last);
    g_test_add_func("/faces/only-two-flowers-or-two-seasons-are-explained",
                    test_only_two_flowers_or_two_seasons_are_explained);
    g_test_add_func("/faces/clashing-names", test_clashing_names);
    g_test_add_data_func("/faces/looks/pictures", "pictures", test_every_type_has_its_own_look);
    g_test_add_data_func("/faces/looks/mahjong", "mahjong", test_every_type_has_its_own_look);
    g_test_add_func("/faces/a-wide-box-centres", test_a_wide_box_centres);
    g_test_add_func("/faces/a-missing-drawing", test_a_missing_drawing);
    return g_test_run();
}
