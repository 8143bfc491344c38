#include <signal.h>

#include "samples.h"
#include "ui/art/faces.h"
#include "ui/art/photo-store.h"
#include "ui/art/tile-sets.h"
#include "ui/photos/cutting.h"

static LlkStore *open_store(void)
{
    g_autofree char *folder = sample_path("data");

    return llk_store_new(folder);
}

static GPtrArray *make_photos(guint32 count)
{
    GPtrArray *photos = g_ptr_array_new_with_free_func(g_object_unref);

    for (guint32 i = 0; i < count; i++) {
        g_autofree char *name = g_strdup_printf("p%u", i);
        g_autoptr(GBytes) jpeg = sample_jpeg(sample_scene(i, 40, 30), 90);

        g_ptr_array_add(photos, sample_photo(name, jpeg, (int)i, &(LlkGlance){{(guint8)i}}));
    }
    return photos;
}

static char *part_of(LlkPhoto *photo)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, llk_photo_get_jpeg(photo));
}

static void expect_album(LlkStore *store, const char *id, const GPtrArray *expected)
{
    g_autoptr(GPtrArray) photos = llk_photo_store_load(store, id, LLK_MAX_PHOTOS);

    g_assert_cmpuint(photos->len, ==, expected->len);
    for (guint i = 0; i < photos->len; i++) {
        LlkPhoto *a = photos->pdata[i];
        LlkPhoto *b = expected->pdata[i];

        g_assert_cmpstr(llk_photo_get_name(a), ==, llk_photo_get_name(b));
        g_assert_cmpint(llk_photo_get_centre(a), ==, llk_photo_get_centre(b));
        g_assert_true(g_bytes_equal(llk_photo_get_jpeg(a), llk_photo_get_jpeg(b)));
        g_assert_cmpmem(llk_photo_get_glance(a), LLK_GLANCE_BYTES, llk_photo_get_glance(b),
                        LLK_GLANCE_BYTES);
    }
}

static void test_a_set_lasts_and_forgets_what_is_removed(void)
{
    g_autoptr(LlkStore) store = open_store();
    g_autoptr(GPtrArray) photos = make_photos(3);
    g_autofree char *id = llk_photo_store_create(store, "假期", photos);
    g_autofree char *part = part_of(photos->pdata[1]);
    g_autoptr(GBytes) before = llk_store_dup_part(store, id, part);

    g_assert_nonnull(before);
    g_ptr_array_remove_index(photos, 1);
    llk_photo_store_save(store, id, "假期", photos);
    g_object_unref(store);

    store = open_store();
    expect_album(store, id, photos);
    g_assert_cmpuint(llk_photo_store_count(store, id), ==, 2);
    g_assert_null(llk_store_dup_part(store, id, part));

    g_free(llk_store_remove_thing(store, id));
    g_assert_null(llk_photo_store_dup_title(store, id));
}

static void take_in_latest(LlkStore *store)
{
    g_autoptr(GPtrArray) entries = llk_store_list_removed(store);

    llk_photo_store_take_in(store, entries->pdata[0]);
}

static void test_a_photo_is_put_back(void)
{
    g_autoptr(LlkStore) store = open_store();
    g_autoptr(GPtrArray) photos = make_photos(3);
    g_autoptr(GPtrArray) edited =
        g_ptr_array_copy(photos, (GCopyFunc)(GCallback)g_object_ref, NULL);
    g_autofree char *id = llk_photo_store_create(store, "假期", photos);
    LlkPhoto *photo = photos->pdata[1];

    g_free(llk_photo_store_keep_photo(store, id, photo, 1));
    g_ptr_array_remove_index(edited, 1);
    llk_photo_store_save(store, id, "假期", edited);
    take_in_latest(store);
    expect_album(store, id, photos);

    g_free(llk_photo_store_keep_photo(store, id, photo, 1));
    g_ptr_array_insert(
        edited, 1,
        sample_photo("Renamed", llk_photo_get_jpeg(photo), 0, llk_photo_get_glance(photo)));
    llk_photo_store_save(store, id, "假期", edited);
    take_in_latest(store);
    expect_album(store, id, photos);
    take_in_latest(store);
    expect_album(store, id, edited);
}

static void test_another_instances_change_is_kept(void)
{
    g_autoptr(LlkStore) store = open_store();
    g_autoptr(GPtrArray) known = make_photos(2);
    g_autoptr(GPtrArray) theirs = make_photos(3);
    g_autofree char *id = llk_photo_store_create(store, "假期", known);

    llk_photo_store_keep(store, id, known);
    llk_photo_store_save(store, id, "假期", theirs);
    llk_photo_store_keep(store, id, known);

    g_autoptr(GPtrArray) entries = llk_store_list_removed(store);
    g_assert_cmpuint(entries->len, ==, 1);
    expect_album(store, ((const LlkRemoved *)entries->pdata[0])->thing.id, theirs);
}

static void test_photos_outlive_their_index(void)
{
    g_autoptr(LlkStore) store = open_store();
    g_autoptr(GPtrArray) photos = make_photos(3);
    g_autofree char *id = llk_photo_store_create(store, "假期", photos);

    llk_store_set_part(store, id, "index", NULL);

    g_autoptr(GPtrArray) found = llk_photo_store_load(store, id, LLK_MAX_PHOTOS);
    g_assert_cmpuint(found->len, ==, 3);
    g_assert_cmpstr(llk_photo_get_name(found->pdata[2]), ==, "Photo 3");
    g_assert_true(
        g_bytes_equal(llk_photo_get_jpeg(found->pdata[2]), llk_photo_get_jpeg(photos->pdata[2])));
}

/* A backup can hold anything in a photo's place. */
static void test_only_small_jpegs_are_decoded(void)
{
    g_autoptr(GBytes) widest = sample_jpeg(sample_plain(0, LLK_PHOTO_LONG_SIDE, 8), 90);
    g_autoptr(GBytes) too_tall = sample_jpeg(sample_plain(0, 8, LLK_PHOTO_LONG_SIDE + 1), 90);
    g_autoptr(GBytes) png = sample_png(sample_plain(0, 8, 8));
    cairo_surface_t *image = llk_photo_decode(widest, NULL);

    g_assert_cmpint(cairo_image_surface_get_width(image), ==, LLK_PHOTO_LONG_SIDE);
    cairo_surface_destroy(image);
    g_assert_null(llk_photo_decode(too_tall, NULL));
    g_assert_null(llk_photo_decode(png, NULL));
}

static LlkPhoto *cut_at(LlkPhoto *photo, double side)
{
    LlkOriginal original = *llk_photo_get_original(photo);
    cairo_surface_t *image = llk_photo_decode(original.jpeg, NULL);
    LlkLikeness likeness;

    original.crop.side = side;

    LlkPhoto *result = llk_cut_photo(llk_photo_get_id(photo), "Cut", &original, image, &likeness);

    cairo_surface_destroy(image);
    return result;
}

static void expect_original(LlkStore *store, const char *id, LlkPhoto *expected)
{
    g_autoptr(GPtrArray) photos = llk_photo_store_load(store, id, LLK_MAX_PHOTOS);
    g_autoptr(LlkPhoto) photo = llk_photo_store_complete(store, id, photos->pdata[0]);
    const LlkOriginal *a = llk_photo_get_original(photo);
    const LlkOriginal *b = llk_photo_get_original(expected);

    g_assert_null(llk_photo_get_original(photos->pdata[0]));
    g_assert_true(g_bytes_equal(llk_photo_get_jpeg(photo), llk_photo_get_jpeg(expected)));
    g_assert_true(g_bytes_equal(a->jpeg, b->jpeg));
    g_assert_true(a->crop.x == b->crop.x && a->crop.y == b->crop.y &&
                  a->crop.side == b->crop.side && a->crop.ground == b->crop.ground);
}

/* Keeps the first photo in Recently Removed, and puts another in its place or none. */
static void replace_first(LlkStore *store, const char *id, LlkPhoto *replacement)
{
    g_autoptr(GPtrArray) photos = llk_photo_store_load(store, id, LLK_MAX_PHOTOS);

    g_free(llk_photo_store_keep_photo(store, id, photos->pdata[0], 0));
    g_ptr_array_remove_index(photos, 0);
    if (replacement != NULL)
        g_ptr_array_insert(photos, 0, g_object_ref(replacement));
    llk_photo_store_save(store, id, "Set", photos);
}

static void test_an_original_follows_its_photo(void)
{
    sample_write_scene("in/a.jpg", 1);
    sample_write_scene("in/b.jpg", 2);

    g_autoptr(LlkStore) store = open_store();
    g_autoptr(LlkImport) import = sample_import("in");
    g_autofree char *id = llk_photo_store_create(store, "Set", import->photos);
    LlkPhoto *first = import->photos->pdata[0];
    g_autoptr(LlkPhoto) closer = cut_at(first, 40);

    replace_first(store, id, closer);
    expect_original(store, id, closer);
    take_in_latest(store);
    expect_original(store, id, first);
    g_assert_cmpuint(llk_photo_store_count(store, id), ==, 2);

    replace_first(store, id, NULL);

    g_auto(GStrv) parts = llk_store_list_parts(store, id);

    g_assert_cmpuint(g_strv_length(parts), ==, 3);
    take_in_latest(store);
    expect_original(store, id, first);
}

static void test_a_photo_of_an_earlier_version(void)
{
    for (int third = 0; third < 3; third++) {
        GdkPixbuf *image = sample_plain(0x00ff00, 100, 300);

        sample_fill(image, 0, 0, 100, 100, 0xff0000);
        sample_fill(image, 0, 200, 100, 100, 0x0000ff);

        g_autoptr(LlkStore) store = open_store();
        g_autoptr(GBytes) jpeg = sample_jpeg(image, 90);
        g_autoptr(LlkPhoto) old = sample_photo("a", jpeg, 50 * third, &(LlkGlance){{0}});
        g_autoptr(LlkPhoto) complete = llk_photo_store_complete(store, "set", old);
        g_autoptr(LlkPhoto) again = cut_at(complete, 100);
        const guint32 colour = 0xff0000U >> 8 * third;

        g_assert_true(sample_is_near(sample_colour_at(old, 0.5, 0.05), colour));
        g_assert_true(sample_is_near(sample_colour_at(old, 0.5, 0.95), colour));
        g_assert_cmphex(sample_colour_at(old, 0, 0), ==, 0); /* the corner is rounded off */
        g_assert_true(sample_is_near(sample_colour_at(again, 0.5, 0.05), colour));
        g_assert_true(sample_is_near(sample_colour_at(again, 0.5, 0.95), colour));
    }
}

/* Red, green and blue squares side by side, cropped into the blue one. */
static void test_a_stored_original_opens(void)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "photos", "fixtures", "version-5.db", NULL);
    g_autoptr(GFile) fixture = g_file_new_for_path(path);
    const char *id = "96fcd320-73c0-4c8a-8fd1-d0ec0344821d";

    sample_write("data/player.db", g_file_load_bytes(fixture, NULL, NULL, NULL));

    g_autoptr(LlkStore) store = open_store();
    g_autoptr(GPtrArray) photos = llk_photo_store_load(store, id, LLK_MAX_PHOTOS);
    g_autoptr(LlkPhoto) photo = llk_photo_store_complete(store, id, photos->pdata[0]);
    const LlkCrop crop = llk_photo_get_original(photo)->crop;
    g_autoptr(LlkPhoto) wider = cut_at(photo, 600);

    g_assert_cmpstr(llk_photo_get_name(photo), ==, "旗");
    g_assert_true(sample_is_near(sample_colour_at(photo, 0.1, 0.5), 0x0000ff));
    g_assert_true(crop.x == 500 && crop.y == 80 && crop.side == 120 && crop.ground == 0x123456);
    g_assert_true(sample_is_near(sample_colour_at(wider, 0.2, 0.5), 0x00ff00));
}

static void test_the_same_photos_are_stored_once(void)
{
    g_autoptr(LlkStore) store = open_store();
    g_autoptr(GPtrArray) photos = make_photos(3);
    g_autoptr(GPtrArray) others = make_photos(2);
    g_autofree char *first = llk_photo_store_create(store, "Holiday", photos);
    g_autofree char *again = llk_photo_store_create(store, "Holiday", photos);
    g_autofree char *second = llk_photo_store_create(store, "Holiday", others);
    g_autofree char *title = llk_photo_store_dup_title(store, second);

    g_assert_cmpstr(again, ==, first);
    g_assert_cmpstr(title, ==, "Holiday (2)");
}

static void test_sets_are_found_and_listed(void)
{
    g_autoptr(LlkStore) store = open_store();
    g_autoptr(GPtrArray) photos = make_photos(7);
    g_autofree char *id = llk_photo_store_create(store, "Holiday", photos);
    g_autoptr(LlkTileSet) set = llk_tile_sets_load(store, id);
    g_autoptr(LlkTileSet) gone = llk_tile_sets_load(store, "gone");
    g_autoptr(LlkTileSet) without_store = llk_tile_sets_load(NULL, "mahjong");
    g_autoptr(GListModel) list = llk_tile_sets_list_all(store);
    g_autoptr(LlkTileSet) listed = g_list_model_get_item(list, 2);

    g_assert_cmpint(llk_tile_set_count(set), ==, 7);
    g_assert_cmpstr(llk_tile_set_get_name(set, 7), ==, "p6");
    g_assert_true(gone == llk_tile_sets_get_pictures());
    g_assert_true(without_store == llk_tile_sets_find("mahjong"));
    g_assert_cmpuint(g_list_model_get_n_items(list), ==, 3);
    g_assert_cmpstr(llk_tile_set_get_id(listed), ==, id);
    g_assert_cmpstr(llk_tile_set_get_title(listed), ==, "Holiday");
}

static void test_damage_costs_only_what_it_touches(void)
{
    g_autoptr(LlkStore) store = open_store();
    g_autoptr(GPtrArray) photos = make_photos(3);
    g_autofree char *id = llk_photo_store_create(store, "Holiday", photos);
    g_autofree char *lost = part_of(photos->pdata[0]);
    g_autofree char *spoilt = part_of(photos->pdata[1]);
    g_autoptr(GBytes) nonsense = g_bytes_new_static("\xff\xd8\xff nonsense", 12);
    g_autoptr(GError) error = NULL;

    llk_store_set_part(store, id, lost, NULL);
    llk_store_set_part(store, id, spoilt, nonsense);

    g_autoptr(GPtrArray) left = llk_photo_store_load(store, id, LLK_MAX_PHOTOS);
    g_autofree char *names = sample_names(left);

    g_assert_cmpstr(names, ==, "p1,p2");
    g_assert_null(llk_photo_decode(llk_photo_get_jpeg(left->pdata[0]), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);

    llk_store_set_part(store, id, "index", nonsense);

    g_autoptr(LlkTileSet) set = llk_tile_sets_load(store, id);
    g_autofree LlkPosition *deal = g_new0(LlkPosition, 1);
    g_autoptr(LlkFaces) faces = llk_faces_new(set, deal);

    g_assert_cmpstr(llk_faces_get_name(faces, 1), ==, "Panda");
}

/* The linker sends the set's writes through here, so that the kill comes in the middle. */
void __real_llk_store_set_part(LlkStore *store, const char *id, const char *name, GBytes *bytes);
void __wrap_llk_store_set_part(LlkStore *store, const char *id, const char *name, GBytes *bytes);

static int writes_to_live = -1;

void __wrap_llk_store_set_part(LlkStore *store, const char *id, const char *name, GBytes *bytes)
{
    __real_llk_store_set_part(store, id, name, bytes);
    if (writes_to_live > 0 && --writes_to_live == 0) {
        /* All that the saver would take is on the disk, however slow its thread is. */
        llk_store_save(store);
        raise(SIGKILL);
    }
}

static void store_until_killed(const char *folder)
{
    g_autoptr(LlkStore) store = llk_store_new(folder);
    g_autoptr(GPtrArray) whole = make_photos(2);
    g_autoptr(GPtrArray) half = make_photos(6);

    g_free(llk_photo_store_create(store, "Whole", whole));
    writes_to_live = 3;
    g_free(llk_photo_store_create(store, "Half", half));
}

static void test_a_kill_leaves_no_half_set(void)
{
    g_autofree char *folder = sample_path("data");
    g_autoptr(GSubprocess) child =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "/proc/self/exe", "--die-in", folder, NULL);

    g_assert_true(g_subprocess_wait(child, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_term_sig(child), ==, SIGKILL);

    g_autoptr(LlkStore) store = open_store();
    g_autoptr(GPtrArray) sets = llk_store_list_things(store, LLK_PHOTO_SET_KIND);
    g_autoptr(GPtrArray) whole = make_photos(2);

    g_assert_cmpuint(sets->len, ==, 1);
    expect_album(store, ((const LlkThing *)sets->pdata[0])->id, whole);
}

int main(int argc, char **argv)
{
    if (argc == 3 && g_str_equal(argv[1], "--die-in")) {
        store_until_killed(argv[2]);
        return 1;
    }
    g_test_init(&argc, &argv, NULL);
    sample_add_test("/photo-store/lasts", test_a_set_lasts_and_forgets_what_is_removed);
    sample_add_test("/photo-store/stored-once", test_the_same_photos_are_stored_once);
    sample_add_test("/photo-store/found-and-listed", test_sets_are_found_and_listed);
    sample_add_test("/photo-store/damage", test_damage_costs_only_what_it_touches);
    sample_add_test("/photo-store/original", test_an_original_follows_its_photo);
    sample_add_test("/photo-store/earlier-version", test_a_photo_of_an_earlier_version);
    sample_add_test("/photo-store/stored-original", test_a_stored_original_opens);
    sample_add_test("/photo-store/kill", test_a_kill_leaves_no_half_set);
    sample_add_test("/photo-store/a-photo-is-put-back", test_a_photo_is_put_back);
    sample_add_test("/photo-store/another-instances-change-is-kept",
                    test_another_instances_change_is_kept);
    sample_add_test("/photo-store/photos-outlive-their-index", test_photos_outlive_their_index);
    sample_add_test("/photo-store/only-small-jpegs-are-decoded", test_only_small_jpegs_are_decoded);
    return g_test_run();
}
