#include <string.h>

#include "core/deal.h"
#include "core/move.h"
#include "store/boards/board-file.h"
#include "store/levels/levels.h"

#define SEEDS 100

static char *read_text(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

static const char *levels_folder(void)
{
    return g_test_get_filename(G_TEST_DIST, "..", "data", "levels", NULL);
}

static char *read_level_text(const LlkLevel *level)
{
    g_autofree char *path = g_strdup_printf("%s/%s.llk", levels_folder(), level->id);
    return read_text(path);
}

static void test_matches_its_file(gconstpointer data)
{
    const LlkLevel *level = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *text = read_level_text(level);
    g_autoptr(LlkBoardFile) file = llk_board_file_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    g_assert_cmpuint(file->warnings->len, ==, 0);

    g_assert_nonnull(level->title);
    g_assert_cmpstr(level->title, ==, file->title);
    g_assert_cmpint(level->types, ==, file->types);
    g_assert_cmpint(level->time_limit, ==, file->time_limit);
    g_assert_true(llk_position_equal(&level->layout, &file->position));
    g_assert_true(llk_position_equal(&file->drawn, &file->position));
    g_assert_true(llk_position_is_layout(&level->layout));
}

static void test_keeps_to_the_bounds(gconstpointer data)
{
    const LlkLevel *level = data;
    g_assert_true(g_regex_match_simple("^[a-z]+(-[a-z]+)*$", level->id, 0, 0));
    g_assert_cmpint(level->layout.rows, <=, 12);
    g_assert_cmpint(level->layout.columns, <=, 20);
    g_assert_cmpint(level->three_star_seconds, >, 0);
    g_assert_cmpint(level->three_star_seconds, <, level->two_star_seconds);
    g_assert_cmpint(level->two_star_seconds, <, level->time_limit);
}

static void test_deals_and_clears(gconstpointer data)
{
    const LlkLevel *level = data;
    for (guint64 seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GArray) proof = NULL;
        LlkPosition board;
        llk_deal(&level->layout, level->types, &(LlkRandom){seed}, &board, &proof, &error);
        g_assert_no_error(error);
        g_assert_cmpint(llk_position_count_types(&board), ==, level->types);
        g_assert_cmpint(llk_position_count_tiles(&board), ==,
                        llk_position_count_tiles(&level->layout));

        for (guint i = 0; i < proof->len; i++)
            g_assert_cmpint(llk_move_play(&board, g_array_index(proof, LlkPair, i), NULL), ==,
                            LLK_MOVE_LEGAL);
        g_assert_cmpint(llk_position_count_tiles(&board), ==, 0);
    }
}

static void test_ids_are_unique(void)
{
    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        g_assert_cmpint(level->number, ==, number);
        g_assert_true(llk_levels_find(level->id) == level);
        g_assert_true(llk_levels_find(level->name) == level);
    }
    g_assert_null(llk_levels_find("no-such-level"));
    g_assert_null(llk_levels_find(NULL));
}

static GStrv read_lines(const char *name)
{
    g_autofree char *text = read_text(g_test_get_filename(G_TEST_DIST, "levels", name, NULL));
    return g_strsplit(g_strstrip(text), "\n", -1);
}

/* Results are saved under a form's name, so a level that changes needs a new one. */
static void test_is_its_released_form(gconstpointer data)
{
    const LlkLevel *level = data;
    g_auto(GStrv) forms = read_lines("released-forms.txt");
    g_autofree char *text = llk_board_file_format(&level->layout, NULL, level->time_limit, NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    g_autofree char *line = g_strdup_printf("%s %d %.8s", level->name, level->types, digest);
    if (!g_strv_contains((const char *const *)forms, line))
        g_test_fail_printf("released-forms.txt lacks the line: %s", line);
}

/* Players' stars are saved under these ids, and unlock the levels in this order. */
static void test_released_ids_remain(void)
{
    g_auto(GStrv) ids = read_lines("released-ids.txt");
    g_assert_cmpuint(g_strv_length(ids), >=, 66);
    for (int i = 0; ids[i] != NULL; i++) {
        if (llk_levels_find(ids[i]) == NULL)
            g_test_fail_printf("The released level %s is gone", ids[i]);
        else if (i > 0 && llk_levels_find(ids[i - 1]) != NULL)
            g_assert_cmpint(llk_levels_find(ids[i - 1])->number, <,
                            llk_levels_find(ids[i])->number);
    }
}

static void test_every_file_is_indexed(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) folder = g_dir_open(levels_folder(), 0, &error);
    g_assert_no_error(error);

    int count = 0;
    for (const char *name = g_dir_read_name(folder); name != NULL; name = g_dir_read_name(folder)) {
        if (!g_str_has_suffix(name, ".llk"))
            continue;
        g_autofree char *id = g_strndup(name, strlen(name) - strlen(".llk"));
        if (llk_levels_find(id) == NULL)
            g_test_fail_printf("%s is in no chapter of journey.ini", name);
        count++;
    }
    g_assert_cmpint(count, ==, llk_levels_count());
}

static void test_shapes_all_differ(void)
{
    g_assert_cmpint(llk_levels_count(), >=, 60);
    for (int number = 1; number <= llk_levels_count(); number++) {
        LlkPosition shape = llk_levels_get(number)->layout;
        for (int earlier = 1; earlier < number; earlier++) {
            const LlkLevel *other = llk_levels_get(earlier);
            shape.slide = other->layout.slide;
            if (llk_position_equal(&shape, &other->layout))
                g_test_fail_printf("Level %d has the shape of %s", number, other->id);
        }
    }
}

static void test_chapters_are_unbroken(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const char *current = NULL;
    for (int number = 1; number <= llk_levels_count(); number++) {
        const char *title = llk_levels_get(number)->chapter_title;
        if (g_strcmp0(title, current) != 0)
            g_assert_true(g_hash_table_add(seen, (gpointer)title));
        current = title;
    }
    g_assert_cmpuint(g_hash_table_size(seen), >=, 6);
}

static void test_last_level_has_every_picture(void)
{
    g_assert_cmpint(llk_levels_get(llk_levels_count())->types, ==, LLK_N_TYPES);
}

static void add_for_each_level(const char *name, GTestDataFunc test)
{
    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        g_autofree char *path = g_strdup_printf("/levels/%d-%s/%s", number, level->id, name);
        g_test_add_data_func(path, level, test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_for_each_level("matches-its-file", test_matches_its_file);
    add_for_each_level("is-its-released-form", test_is_its_released_form);
    add_for_each_level("keeps-to-the-bounds", test_keeps_to_the_bounds);
    add_for_each_level("deals-and-clears", test_deals_and_clears);
    g_test_add_func("/journey/ids-are-unique", test_ids_are_unique);
    g_test_add_func("/journey/released-ids-remain", test_released_ids_remain);
    g_test_add_func("/journey/every-file-is-indexed", test_every_file_is_indexed);
    g_test_add_func("/journey/shapes-all-differ", test_shapes_all_differ);
    g_test_add_func("/journey/chapters-are-unbroken", test_chapters_are_unbroken);
    g_test_add_func("/journey/last-level", test_last_level_has_every_picture);
    return g_test_run();
}
