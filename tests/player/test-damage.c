/* A repair keeps all that can be read, and names exactly what it could not keep. */
#include <string.h>

#include "core/random.h"
#include "disk.h"
#include "life.h"
#include "store/player/database.h"
#include "store/recovery/image.h"

#define PAGE 4096
#define TABLE_BRANCH 5

typedef enum {
    ZEROS,
    NOISE,
    TORN, /* its second half is zeros */
    N_SPOILINGS,
} Spoiling;

static int choose_below(int end)
{
    static LlkRandom random = {1};

    return (int)(llk_random_next(&random) % (guint64)end);
}

static void write_spoilt(Desk *desk, const char *name, GBytes *sound, gint64 page, Spoiling how)
{
    gsize size = 0;
    g_autofree guint8 *bytes = g_bytes_unref_to_data(g_bytes_ref(sound), &size);
    guint8 *start = bytes + (page - 1) * PAGE;

    for (int i = how == TORN ? PAGE / 2 : 0; i < PAGE; i++)
        start[i] = how == NOISE ? (guint8)choose_below(256) : 0;
    desk_write(desk, name, bytes, (gssize)size);
}

static void spoil(Desk *desk, const char *name, gint64 page)
{
    g_autoptr(GBytes) sound = desk_read(desk, name);

    write_spoilt(desk, name, sound, page, NOISE);
}

static gint64 find_root(Desk *desk, const char *table)
{
    g_autofree char *sql =
        g_strdup_printf("SELECT rootpage FROM sqlite_schema WHERE name = '%s'", table);

    return desk_ask(desk, "player.db", sql);
}

typedef struct {
    gint64 number;
    char kind[80];
} Page;

static void add_page(GArray *pages, gint64 number, const char *kind)
{
    Page page = {number, ""};

    g_strlcpy(page.kind, kind, sizeof page.kind);
    g_array_append_val(pages, page);
}

/* One page of each kind in each tree, chosen by the seed; or with `-m thorough`, every page. */
static GArray *choose_pages(Desk *desk, GBytes *image)
{
    const guint8 *bytes = g_bytes_get_data(image, NULL);
    const gint64 count = (gint64)(g_bytes_get_size(image) / PAGE);
    const gint64 trunk = llk_image_number(bytes + 32);
    g_autoptr(GPtrArray) kinds = g_ptr_array_new_full(0, g_free);
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(Page));
    g_autofree char *path = desk_path(desk, "player.db");
    g_autoptr(LlkDatabase) db = llk_database_open(path);
    const gint64 first = choose_below((int)count);

    g_assert_cmpint(trunk, >, 0);
    for (gint64 i = 0; i < count; i++) {
        const gint64 number = (first + i) % count + 1;
        const guint8 *page = bytes + (number - 1) * PAGE;
        g_autofree char *root =
            llk_database_text(db, "SELECT name FROM sqlite_schema WHERE rootpage = ?", "x", number);
        const gboolean is_free = number == llk_image_number(bytes + (trunk - 1) * PAGE + 8);
        /* The number of cells tells the trees' leaves apart. */
        char *kind = number == 1       ? g_strdup("the header")
                     : number == trunk ? g_strdup("the free list")
                     : is_free         ? g_strdup("a free page")
                     : root != NULL    ? g_strconcat("the root of ", root, NULL)
                     : page[0] != 0    ? g_strdup_printf("a page of type %d with about %d cells",
                                                         page[0], (page[3] << 8 | page[4]) / 8 * 8)
                     : llk_image_number(page) != 0 ? g_strdup("the middle of a long value")
                                                   : g_strdup("the end of a long value");

        if (g_test_thorough() || !g_ptr_array_find_with_equal_func(kinds, kind, g_str_equal, NULL))
            add_page(pages, number, kind);
        g_ptr_array_add(kinds, kind);
    }
    return pages;
}

static void leave_free_pages(LlkStore *store)
{
    g_autoptr(GBytes) large = g_bytes_new_take(g_malloc0(20000), 20000);

    llk_store_set_part(store, "gone", "large", large);
    llk_store_save(store);
    llk_store_set_part(store, "gone", "large", NULL);
}

typedef struct {
    GBytes *old_copy;
    GBytes *copy;
    GBytes *database;
    GStrv old;
    GStrv expected;
    GArray *pages;
} Scene;

static Scene set_scene(Desk *desk)
{
    Scene scene = {0};

    live(desk_open(desk), "early", 60);
    desk_close(desk);
    scene.old = dump(desk, "player.db");
    scene.old_copy = desk_read(desk, "last-good.db");
    live(desk_open(desk), "late", 60);
    g_free(llk_store_remove_thing(desk->store, "early board"));
    leave_free_pages(desk->store);
    desk_close(desk);
    scene.copy = desk_read(desk, "last-good.db");
    scene.database = desk_read(desk, "player.db");
    scene.expected = dump(desk, "player.db");
    scene.pages = choose_pages(desk, scene.database);
    g_assert_cmpuint(scene.pages->len, >, 45);
    return scene;
}

static void clear_scene(Scene *scene)
{
    g_bytes_unref(scene->old_copy);
    g_bytes_unref(scene->copy);
    g_bytes_unref(scene->database);
    g_strfreev(scene->old);
    g_strfreev(scene->expected);
    g_array_unref(scene->pages);
}

/* Returns what the player was told. */
static char *launch_and_quit(Desk *desk)
{
    desk_open(desk);
    desk_settle(desk);
    g_assert_null(desk->problem);

    char *told = g_strdup(desk->notices->str);
    desk_close(desk);
    return told;
}

static void write_bytes(Desk *desk, const char *name, GBytes *bytes)
{
    desk_write(desk, name, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

static void test_each_page_with_a_good_copy(Desk *desk, gconstpointer unused)
{
    Scene scene = set_scene(desk);

    for (guint i = 0; i < scene.pages->len; i++) {
        const Page *page = &g_array_index(scene.pages, Page, i);

        g_test_message("page %d, %s", (int)page->number, page->kind);
        desk_remove(desk, "");
        write_spoilt(desk, "player.db", scene.database, page->number,
                     (Spoiling)choose_below(N_SPOILINGS));
        write_bytes(desk, "last-good.db", scene.copy);

        g_autofree char *told = launch_and_quit(desk);
        g_auto(GStrv) found = dump(desk, "player.db");

        assert_same_dumps(found, scene.expected);
        /* A free page, or the unused half of one, is no damage. */
        if (*told != '\0' && strstr(told, "Nothing was lost") == NULL)
            g_error("%s", told);
    }
    clear_scene(&scene);
}

/* What the player has to hear of when rows of a table are missing. */
static void assert_named(const char *line, const char *told)
{
    const char *const words[][2] = {
        {"games|", "in progress"},
        {"commands|", "in progress"},
        {"journal_lines|", "in progress"},
        {"results|", "result"},
        {"kept_games|", strstr(told, "result") != NULL ? "result" : "replay"},
        {"races|", "race result"},
        {"bests|", "best score"},
        {"runs|", "Classic total"},
        {"stars|", "Journey stars"},
        {"totals|", "statistics"},
        {"daily_wins|", "Daily"},
        {"things|", "“"},
        {"parts|", "“"},
        {"removed|", "Recently Removed"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_str_has_prefix(line, words[i][0]) && strstr(told, words[i][1]) == NULL)
            g_error("%.80s is lost, but the player is told: %s", line, told);
}

static int count_lines(GStrv lines, const char *start)
{
    int count = 0;

    for (; *lines != NULL; lines++)
        count += g_str_has_prefix(*lines, start);
    return count;
}

static void test_each_page_without_a_good_copy(Desk *desk, gconstpointer unused)
{
    Scene scene = set_scene(desk);
    const guint8 *bytes = g_bytes_get_data(scene.database, NULL);

    for (guint i = 0; i < 2 * scene.pages->len; i++) {
        const Page *page = &g_array_index(scene.pages, Page, i / 2);
        const gboolean copy_is_old = i % 2 == 0;
        int lost = 0;

        g_test_message("page %d, %s, the copy %s", (int)page->number, page->kind,
                       copy_is_old ? "old" : "damaged too");
        desk_remove(desk, "");
        write_spoilt(desk, "player.db", scene.database, page->number, NOISE);
        if (copy_is_old)
            write_bytes(desk, "last-good.db", scene.old_copy);
        else
            write_spoilt(desk, "last-good.db", scene.copy, page->number, NOISE);

        g_autofree char *told = launch_and_quit(desk);
        g_auto(GStrv) found = dump(desk, "player.db");
        g_autoptr(GHashTable) kept = g_hash_table_new(g_str_hash, g_str_equal);

        for (int line = 0; found[line] != NULL; line++)
            g_hash_table_add(kept, found[line]);
        for (int line = 0; scene.expected[line] != NULL; line++) {
            /* A list's pairs are read again from its source. */
            if (g_hash_table_contains(kept, scene.expected[line]) ||
                g_pattern_match_simple("parts|* list|words|*", scene.expected[line]))
                continue;
            assert_named(scene.expected[line], told);
            lost++;
            if (copy_is_old &&
                g_strv_contains((const char *const *)scene.old, scene.expected[line]))
                g_error("The copy had %.80s", scene.expected[line]);
        }
        /* A page holds about a hundred rows at most, and others hang on those. */
        g_assert_cmpint(lost, <, 400);
        if (lost == 0)
            g_assert_null(strstr(told, "could not be recovered"));
        /* These hold no rows. */
        if (page->number == 1 || strstr(page->kind, "index") != NULL ||
            strstr(page->kind, "free") != NULL || bytes[(page->number - 1) * PAGE] == TABLE_BRANCH)
            g_assert_cmpint(lost, ==, 0);
        g_assert_cmpint(count_lines(found, "things|early board"), ==, 0);

        const int results =
            count_lines(scene.expected, "results|") - count_lines(found, "results|");
        g_autofree char *exact = g_strdup_printf(" %d result", results);
        if (results > 0)
            g_assert_nonnull(strstr(told, exact));
    }
    clear_scene(&scene);
}

static void make_large(LlkStore *store)
{
    g_autoptr(GBytes) photo = g_bytes_new_take(g_malloc0(3000000), 3000000);

    llk_store_set_part(store, "large", "photo", photo);
}

static void test_found_on_quitting(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "early", 5);
    make_large(desk->store);
    desk_close(desk);
    spoil(desk, "player.db", find_root(desk, "runs"));

    llk_store_add_stars(desk_open(desk), "this run", 3);
    llk_store_put_thing(desk->store, "list", "words", "This run");
    g_assert_true(llk_store_save(desk->store));
    g_assert_null(desk_read(desk, "player.db.damaged-1"));
    desk_close(desk);

    g_autoptr(GPtrArray) lists = llk_store_list_things(desk_open(desk), "words");
    g_autoptr(GArray) runs = llk_store_list_best_runs(desk->store, FALSE, 10);
    g_assert_cmpuint(lists->len, ==, 2);
    g_assert_cmpuint(runs->len, ==, 5);
    g_assert_cmpint(llk_store_get_stars(desk->store, "this run"), ==, 3);
    desk_assert_told(desk, "Nothing was lost");
    desk_open(desk);
    desk_assert_quiet(desk);
}

/* The very page that holds them is lost, and no copy was made in between. */
static void test_this_runs_writes(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "early", 5);
    make_large(desk->store);
    desk_close(desk);
    llk_store_add_stars(desk_open(desk), "this run", 3);
    g_assert_true(llk_store_save(desk->store));
    desk_run_sql(desk, "player.db", "DROP TABLE stars");
    desk_assert_told(desk, "Nothing was lost");
    g_assert_cmpint(llk_store_get_stars(desk->store, "this run"), ==, 3);
    g_assert_cmpint(llk_store_get_stars(desk->store, "early"), ==, 2);
}

static void test_a_read_finds_it(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "early", 5);
    make_large(desk->store);
    desk_close(desk);
    spoil(desk, "player.db", find_root(desk, "runs"));
    g_array_unref(llk_store_list_best_runs(desk_open(desk), FALSE, 10));
    while (desk->notices->len == 0)
        g_main_context_iteration(NULL, TRUE);

    g_autoptr(GArray) runs = llk_store_list_best_runs(desk->store, FALSE, 10);
    g_assert_cmpuint(runs->len, ==, 5);
}

/* After a kill the last transactions are only in the log, which SQLite will not open for this. */
static void test_header_lost_with_a_log(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "early", 5);
    llk_store_add_stars(desk_open(desk), "in the log", 1);
    llk_store_save(desk->store);

    g_autoptr(GBytes) database = desk_read(desk, "player.db");
    g_autoptr(GBytes) log = desk_read(desk, "player.db-wal");
    desk_close(desk);
    desk_remove(desk, "");
    write_spoilt(desk, "player.db", database, 1, NOISE);
    write_bytes(desk, "player.db-wal", log);
    g_assert_cmpint(llk_store_get_stars(desk_open(desk), "in the log"), ==, 1);
    g_assert_cmpint(llk_store_get_totals(desk->store).wins, ==, 5);
    desk_assert_told(desk, "Nothing was lost");
}

static void test_header_of_version_2(Desk *desk, gconstpointer unused)
{
    desk_copy_database(desk, "version-2");
    g_free(launch_and_quit(desk));

    g_auto(GStrv) expected = dump(desk, "player.db");
    desk_remove(desk, "");
    desk_copy_database(desk, "version-2");
    spoil(desk, "player.db", 1);
    g_free(launch_and_quit(desk));

    g_auto(GStrv) found = dump(desk, "player.db");
    assert_same_dumps(found, expected);
}

static void test_photo_is_named(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "early", 0);
    desk_close(desk);
    desk_remove(desk, "last-good.db");
    desk_run_sql(desk, "player.db",
                 "UPDATE parts SET bytes = zeroblob(9) WHERE name = (SELECT max(name) FROM parts"
                 " WHERE length(name) = 32) OR name = 'layout'");
    desk_open(desk);
    desk_assert_told(desk,
                     "This could not be recovered: 1 photo of “early album”; “early board”.\n");
}

static void test_original_is_named(Desk *desk, gconstpointer unused)
{
    g_autoptr(GBytes) original = g_bytes_new_static("pixels", 6);
    LlkStore *store = desk_open(desk);

    live(store, "early", 0);
    llk_store_set_part(store, "early album", "original-1", original);
    desk_close(desk);
    desk_remove(desk, "last-good.db");
    desk_run_sql(desk, "player.db",
                 "UPDATE parts SET bytes = zeroblob(9) WHERE name = 'original-1'");
    desk_open(desk);
    desk_assert_told(desk,
                     "This could not be recovered: uncropped copies of photos in “early album”.\n");
}

static void test_damaged_on_a_full_disk(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "early", 5);
    desk_close(desk);
    spoil(desk, "player.db", find_root(desk, "stars"));
    desk_remove(desk, "player.db-wal");
    desk_remove(desk, "player.db-shm");
    disk_set(DISK_FULL);
    g_assert_cmpint(llk_store_get_stars(desk_open(desk), "early"), ==, 2);
    llk_store_add_stars(desk->store, "meanwhile", 1);
    g_assert_false(llk_store_save(desk->store));
    disk_set(DISK_WELL);
    desk_assert_told(desk, "Nothing was lost");
    g_assert_cmpint(llk_store_get_stars(desk_open(desk), "meanwhile"), ==, 1);
    g_assert_cmpint(llk_store_get_stars(desk->store, "early"), ==, 2);
}

static void test_killed_while_replacing(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "early", 5);
    desk_close(desk);

    g_autoptr(GBytes) repaired = desk_read(desk, "player.db");
    desk_remove(desk, "");
    write_bytes(desk, "player.db.repaired", repaired);
    g_assert_cmpint(llk_store_get_totals(desk_open(desk)).wins, ==, 5);
}

static void test_set_aside_by_an_older_release(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "newer", 5);
    desk_close(desk);

    g_autoptr(GBytes) newer = desk_read(desk, "player.db");
    desk_run_sql(desk, "player.db", "PRAGMA user_version = 99");

    g_autoptr(GBytes) newest = desk_read(desk, "player.db");
    desk_remove(desk, "");
    desk_copy_database(desk, "version-2");

    const int wins = llk_store_get_totals(desk_open(desk)).wins;
    desk_close(desk);
    write_bytes(desk, "player.db.newer-1", newer);
    write_bytes(desk, "player.db.newer-2", newest);
    for (int launch = 0; launch < 2; launch++) {
        g_assert_cmpint(llk_store_get_totals(desk_open(desk)).wins, ==, wins + 5);
        g_assert_cmpint(llk_store_get_stars(desk->store, "newer"), ==, 2);
        g_assert_cmpint(llk_store_get_stars(desk->store, "first-steps"), ==, 3);
        if (launch == 0)
            desk_assert_told(desk, "player.db.newer-1 are back");
        else
            desk_assert_quiet(desk);
    }

    g_autoptr(GBytes) untouched = desk_read(desk, "player.db.newer-2");
    g_assert_true(g_bytes_equal(untouched, newest));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    disk_install();
    add_desk_test("/damage/each-page-with-a-good-copy", test_each_page_with_a_good_copy);
    add_desk_test("/damage/each-page-without-a-good-copy", test_each_page_without_a_good_copy);
    add_desk_test("/damage/found-on-quitting", test_found_on_quitting);
    add_desk_test("/damage/this-runs-writes", test_this_runs_writes);
    add_desk_test("/damage/a-read-finds-it", test_a_read_finds_it);
    add_desk_test("/damage/header-lost-with-a-log", test_header_lost_with_a_log);
    add_desk_test("/damage/header-of-version-2", test_header_of_version_2);
    add_desk_test("/damage/photo-is-named", test_photo_is_named);
    add_desk_test("/damage/original-is-named", test_original_is_named);
    add_desk_test("/damage/on-a-full-disk", test_damaged_on_a_full_disk);
    add_desk_test("/damage/killed-while-replacing", test_killed_while_replacing);
    add_desk_test("/damage/set-aside-by-an-older-release", test_set_aside_by_an_older_release);
    return g_test_run();
}
