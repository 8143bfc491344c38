/* Whatever is removed or replaced can be put back. */
#include "game/editor/editor.h"
#include "game/editor/own-boards.h"
#include "game/words/drafts.h"
#include "game/words/word-lists.h"
#include "life.h"

#define FRUIT "apple\t苹果\npear\t梨\nplum\t李子\n"
#define PETS "cat\t猫\ndog\t狗\n"
#define TREES "oak\t橡树\npine\t松树\n"

static void write_list(LlkStore *store, const char *text, const char *title)
{
    g_autoptr(LlkWordFile) file = llk_word_file_read_text(text, NULL);

    llk_word_lists_replace(store, "list", file, title);
}

static void assert_source(LlkStore *store, const char *id, const char *expected)
{
    g_autofree char *source = llk_word_lists_dup_source(store, id);

    g_assert_cmpstr(source, ==, expected);
}

static GPtrArray *expect_entries(LlkStore *store, guint count)
{
    GPtrArray *entries = llk_store_list_removed(store);

    g_assert_cmpuint(entries->len, ==, count);
    return entries;
}

static const char *id_at(const GPtrArray *entries, guint place)
{
    return ((const LlkRemoved *)entries->pdata[place])->thing.id;
}

static void put_back_latest(LlkStore *store)
{
    g_autoptr(GPtrArray) entries = llk_store_list_removed(store);

    llk_store_put_back(store, id_at(entries, 0));
}

static void test_a_thing_comes_back_whole(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "me", 0);
    desk_close(desk);

    g_auto(GStrv) before = dump(desk, "player.db");
    g_free(llk_store_remove_thing(desk_open(desk), "me board"));
    g_free(llk_store_remove_thing(desk->store, "me list"));
    g_assert_null(llk_store_dup_part(desk->store, "me list", "words"));
    put_back_latest(desk_open(desk));
    put_back_latest(desk->store);

    g_autoptr(GPtrArray) things = llk_store_list_things(desk->store, NULL);
    g_assert_cmpstr(((const LlkThing *)things->pdata[2])->id, ==, "me list");
    desk_close(desk);

    g_auto(GStrv) after = dump(desk, "player.db");
    assert_same_dumps(after, before);
}

static void test_thirty_days(Desk *desk, gconstpointer unused)
{
    write_list(desk_open(desk), FRUIT, "Fruit");
    g_free(llk_store_remove_thing(desk->store, "list"));
    desk_close(desk);
    desk_run_sql(desk, "player.db",
                 "UPDATE removed SET removed_at = removed_at - 30 * 86400 + 600");
    g_ptr_array_unref(expect_entries(desk_open(desk), 1));
    desk_close(desk);
    desk_run_sql(desk, "player.db", "UPDATE removed SET removed_at = removed_at - 601");
    g_ptr_array_unref(expect_entries(desk_open(desk), 0));
    g_assert_cmpint(desk_ask(desk, "player.db", "SELECT count(*) FROM parts"), ==, 0);
}

static void test_versions_swap(Desk *desk, gconstpointer unused)
{
    write_list(desk_open(desk), FRUIT, "Fruit");
    write_list(desk->store, FRUIT, "Fruit");
    g_ptr_array_unref(expect_entries(desk->store, 0));
    write_list(desk->store, PETS, "Pets");
    put_back_latest(desk_open(desk));
    assert_source(desk->store, "list", FRUIT);

    g_autofree char *title = llk_word_lists_dup_title(desk->store, "list");
    g_autoptr(GPtrArray) entries = expect_entries(desk->store, 1);
    g_assert_cmpstr(title, ==, "Fruit");
    assert_source(desk->store, id_at(entries, 0), PETS);
}

static void test_title_of_a_removed_thing(Desk *desk, gconstpointer unused)
{
    write_list(desk_open(desk), FRUIT, "Fruit");
    llk_store_rename_thing(desk->store, "list", "x");
    g_free(llk_store_remove_thing(desk->store, "list"));

    g_autoptr(GPtrArray) entries = expect_entries(desk->store, 2);
    llk_store_put_back(desk->store, id_at(entries, 1));

    g_autofree char *title = llk_word_lists_dup_title(desk->store, "list");
    g_assert_cmpstr(title, ==, "Fruit");
    assert_source(desk->store, "list", FRUIT);
}

/* Each writes before the other's change has reached it. */
static void test_two_instances_edit_one_list(Desk *desk, gconstpointer unused)
{
    write_list(desk_open(desk), FRUIT, "List");
    llk_store_save(desk->store);

    LlkStore *other = llk_store_new(desk->folder);
    llk_store_begin(other);
    write_list(other, TREES, "List");
    write_list(desk->store, PETS, "List");
    llk_store_commit(other);
    g_object_unref(other);

    g_autoptr(GPtrArray) entries = expect_entries(desk_open(desk), 2);
    g_autofree char *last = llk_word_lists_dup_source(desk->store, "list");
    assert_source(desk->store, id_at(entries, 0), g_str_equal(last, PETS) ? TREES : PETS);
    assert_source(desk->store, id_at(entries, 1), FRUIT);
}

static void test_pairs_and_source_give_each_other(Desk *desk, gconstpointer unused)
{
    write_list(desk_open(desk), PETS, "Pets");
    llk_store_set_part(desk->store, "list", "source", NULL);
    assert_source(desk->store, "list", PETS);
    write_list(desk->store, FRUIT, "Fruit");
    llk_store_set_part(desk->store, "list", "words", NULL);

    g_autoptr(LlkWords) words = llk_word_lists_load(desk->store, "list");
    g_assert_cmpint(llk_words_count(words), ==, 3);
}

static void test_drafts_swap(Desk *desk, gconstpointer unused)
{
    llk_word_draft_keep(desk_open(desk), LLK_WORD_LIST_KIND, FRUIT, "");
    llk_word_draft_set(desk->store, LLK_WORD_LIST_KIND, PETS, NULL);

    g_autoptr(GPtrArray) before = expect_entries(desk->store, 1);
    g_assert_null(llk_word_draft_take_in(desk->store, before->pdata[0]));

    g_autoptr(GPtrArray) after = expect_entries(desk->store, 1);
    g_autofree char *draft = llk_word_draft_dup_text(desk->store, LLK_WORD_LIST_KIND);
    g_autofree char *kept = llk_word_draft_dup_text(desk->store, id_at(after, 0));
    g_assert_cmpstr(draft, ==, FRUIT);
    g_assert_cmpstr(kept, ==, PETS);
}

static void paint(LlkEditor *editor, int column)
{
    llk_editor_begin_stroke(editor, (LlkSpot){1, column}, (LlkBrush){.cell = LLK_CELL_UNDEALT});
    llk_editor_end_stroke(editor);
}

/* The stored board's, and then the entries', the latest first. */
static void assert_tiles(LlkStore *store, const char *expected)
{
    g_autoptr(GPtrArray) entries = llk_store_list_removed(store);
    g_autoptr(GString) found = g_string_new(NULL);
    LlkDesign design;

    for (guint i = 0; i <= entries->len; i++) {
        g_assert_true(llk_own_board_load(store, i == 0 ? "board" : id_at(entries, i - 1), &design,
                                         NULL, NULL));
        g_string_append_printf(found, "%d ", llk_position_count_tiles(&design.layout));
    }
    g_assert_cmpstr(found->str, ==, expected);
}

static void test_a_board_being_edited(Desk *desk, gconstpointer unused)
{
    LlkDesign design = {0};

    llk_position_init(&design.layout, 2, 8, LLK_SLIDE_NONE, LLK_CELL_EMPTY);
    llk_position_set(&design.layout, (LlkSpot){1, 1}, LLK_CELL_UNDEALT);
    llk_own_board_save(desk_open(desk), "board", &design, "Mine");

    g_autoptr(LlkEditor) editor = llk_editor_open(desk->store, "board", 1, NULL);
    paint(editor, 2);
    paint(editor, 3);
    assert_tiles(desk->store, "3 1 ");
    llk_editor_fill(editor, LLK_CELL_EMPTY);
    assert_tiles(desk->store, "0 3 1 ");

    /* As another instance would. */
    llk_position_init(&design.layout, 2, 8, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
    llk_own_board_save(desk->store, "board", &design, "Mine");
    for (int column = 1; column <= 5; column++)
        paint(editor, column);
    assert_tiles(desk->store, "5 16 3 1 ");

    for (int i = 0; i < 3; i++)
        llk_editor_undo(editor);
    llk_editor_close(editor);
    assert_tiles(desk->store, "2 5 16 3 1 ");
}

static void test_records(Desk *desk, gconstpointer unused)
{
    Desk *never_cleared = desk_new();

    live(desk_open(desk), "early", 10);
    g_assert_true(llk_store_clear_records(desk->store, NULL));
    g_assert_cmpint(llk_store_get_totals(desk->store).games, ==, 0);
    live(desk_open(desk), "late", 4);

    g_autoptr(GPtrArray) entries = expect_entries(desk->store, 1);
    g_assert_true(llk_store_put_back_records(desk->store, id_at(entries, 0), NULL));
    g_assert_false(llk_store_put_back_records(desk->store, id_at(entries, 0), NULL));
    g_assert_cmpint(llk_store_get_counter(desk->store, "races/quick"), ==, 6);
    live(desk_open(never_cleared), "early", 10);
    live(never_cleared->store, "late", 4);
    desk_close(never_cleared);
    desk_close(desk);
    desk_run_sql(desk, "player.db", "DELETE FROM totals WHERE name LIKE 'races%'");
    desk_run_sql(never_cleared, "player.db", "DELETE FROM totals WHERE name LIKE 'races%'");

    g_auto(GStrv) found = dump(desk, "player.db");
    g_auto(GStrv) expected = dump(never_cleared, "player.db");
    assert_same_dumps(found, expected);
    desk_free(never_cleared);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_desk_test("/removed/a-thing-comes-back-whole", test_a_thing_comes_back_whole);
    add_desk_test("/removed/thirty-days", test_thirty_days);
    add_desk_test("/removed/versions-swap", test_versions_swap);
    add_desk_test("/removed/title-of-a-removed-thing", test_title_of_a_removed_thing);
    add_desk_test("/removed/two-instances-edit-one-list", test_two_instances_edit_one_list);
    add_desk_test("/removed/pairs-and-source", test_pairs_and_source_give_each_other);
    add_desk_test("/removed/drafts-swap", test_drafts_swap);
    add_desk_test("/removed/a-board-being-edited", test_a_board_being_edited);
    add_desk_test("/removed/records", test_records);
    return g_test_run();
}
