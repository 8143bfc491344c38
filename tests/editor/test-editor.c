#include <string.h>

#include "game/descriptions.h"
#include "game/editor/editor.h"
#include "game/editor/own-boards.h"
#include "game/modes/file.h"
#include "store/levels/levels.h"
#include "store/player/removed.h"
#include "table.h"

static LlkStore *get_store(const Table *table)
{
    return llk_session_get_context(table->session)->store;
}

static LlkEditor *new_editor(const Table *table, int rows, int columns)
{
    LlkDesign design = llk_design_blank();

    llk_design_resize(&design, rows, columns);
    return llk_editor_new(get_store(table), &design, NULL, 1);
}

static void stroke(LlkEditor *editor, LlkCell cell, LlkSpot from, LlkSpot to)
{
    llk_editor_begin_stroke(editor, from, (LlkBrush){cell, LLK_TRAIT_NONE});
    llk_editor_extend_stroke(editor, to);
    llk_editor_end_stroke(editor);
}

static void expect_design(const LlkDesign *design, const char *text)
{
    LlkDesign expected;

    g_assert_true(llk_design_parse(text, strlen(text), &expected, NULL, NULL));

    g_autofree char *ours = llk_design_to_text(design, NULL);
    g_autofree char *theirs = llk_design_to_text(&expected, NULL);
    g_assert_cmpstr(ours, ==, theirs);
}

static void expect(LlkEditor *editor, const char *text)
{
    expect_design(llk_editor_get_design(editor), text);
}

static void test_special_tiles(Table *table)
{
    g_autoptr(LlkEditor) editor = new_editor(table, 2, 4);

    llk_editor_set_mirror(editor, LLK_MIRROR_LEFT_RIGHT);
    llk_editor_begin_stroke(editor, (LlkSpot){1, 1}, (LlkBrush){LLK_CELL_UNDEALT, LLK_TRAIT_ICE});
    llk_editor_extend_stroke(editor, (LlkSpot){1, 2});
    stroke(editor, LLK_CELL_UNDEALT, (LlkSpot){1, 2}, (LlkSpot){2, 2});
    llk_editor_resize(editor, 2, 6);

    g_autoptr(LlkEditor) again =
        llk_editor_open(get_store(table), llk_editor_get_id(editor), 1, NULL);
    const LlkPosition *layout = &llk_editor_get_design(again)->layout;

    expect(again, ".?i???i.\n..??..");
    g_assert_cmpint(llk_position_count_trait(layout, LLK_TRAIT_ICE), ==, 2);
    stroke(editor, LLK_CELL_STONE, (LlkSpot){1, 2}, (LlkSpot){1, 2});
    g_assert_false(llk_position_has_traits(&llk_editor_get_design(editor)->layout));
}

static void test_a_quick_stroke_leaves_no_gaps(Table *table)
{
    g_autoptr(LlkEditor) editor = new_editor(table, 3, 4);

    stroke(editor, LLK_CELL_UNDEALT, (LlkSpot){1, -30}, (LlkSpot){1, 90});
    stroke(editor, LLK_CELL_STONE, (LlkSpot){3, 3}, (LlkSpot){1, 1});
    expect(editor, "X???\n.X..\n..X.");
    llk_editor_undo(editor);
    expect(editor, "????\n....\n....");
    /* A stroke that changes nothing keeps what can be redone. */
    stroke(editor, LLK_CELL_EMPTY, (LlkSpot){2, 1}, (LlkSpot){2, 4});
    llk_editor_redo(editor);
    expect(editor, "X???\n.X..\n..X.");
    g_assert_false(llk_editor_can_redo(editor));
}

static void test_mirrors(Table *table)
{
    g_autoptr(LlkEditor) editor = new_editor(table, 3, 5);

    llk_editor_set_mirror(editor, LLK_MIRROR_LEFT_RIGHT | LLK_MIRROR_TOP_BOTTOM);
    stroke(editor, LLK_CELL_UNDEALT, (LlkSpot){1, 1}, (LlkSpot){2, 1});
    llk_editor_set_mirror(editor, LLK_MIRROR_LEFT_RIGHT);
    stroke(editor, LLK_CELL_STONE, (LlkSpot){1, 2}, (LlkSpot){1, 2});
    llk_editor_set_mirror(editor, LLK_MIRROR_TOP_BOTTOM);
    stroke(editor, LLK_CELL_EMPTY, (LlkSpot){3, 5}, (LlkSpot){3, 5});
    expect(editor, "?X.X.\n?...?\n?....");
}

static void test_shrinking_on_the_way_loses_nothing(Table *table)
{
    g_autoptr(LlkEditor) editor = new_editor(table, 2, 4);

    llk_editor_fill(editor, LLK_CELL_UNDEALT);
    llk_editor_resize(editor, 1, 2);
    expect(editor, "??");
    llk_editor_resize(editor, 2, 6);
    expect(editor, ".????.\n.????.");
    llk_editor_undo(editor);
    expect(editor, "????\n????");
    llk_editor_set_types(editor, 3);
    llk_editor_set_types(editor, LLK_TYPES_AUTOMATIC);
    llk_editor_undo(editor);
    expect(editor, "....\n....");
    g_assert_false(llk_editor_can_undo(editor));
}

static void test_an_unfinished_board_is_kept(Table *table)
{
    static const char title[] = "<b>%s</b> # \"小猫\"";
    g_autoptr(LlkEditor) editor = new_editor(table, 2, 3);
    g_autofree char *id = g_strdup(llk_editor_get_id(editor));
    g_autoptr(GPtrArray) untouched = llk_store_list_things(get_store(table), NULL);

    g_assert_cmpuint(untouched->len, ==, 0);
    llk_editor_set_slide(editor, LLK_SLIDE_DOWN);
    llk_editor_set_time_limit(editor, 90);
    llk_editor_set_title(editor, title);
    stroke(editor, LLK_CELL_UNDEALT, (LlkSpot){1, 1}, (LlkSpot){1, 3});
    g_clear_object(&editor);
    table_relaunch(table);

    editor = llk_editor_open(get_store(table), id, 1, NULL);
    expect(editor, "slide: down\ntime: 90\n???\n...");
    g_assert_cmpstr(llk_editor_get_title(editor), ==, title);
    g_assert_cmpint(llk_check_get_flaw(llk_editor_get_check(editor))->kind, ==, LLK_FLAW_ODD_COUNT);
}

static void test_renaming_and_removing(Table *table)
{
    LlkStore *store = get_store(table);
    LlkDesign design = llk_design_blank();
    g_autoptr(GError) error = NULL;
    g_autofree char *title = NULL;

    llk_own_board_save(store, "one", &design, "Old");
    llk_store_put_thing(store, "one", LLK_OWN_BOARD_KIND, "My Board 2");
    llk_own_board_follow_rename(store, "one");
    g_assert_true(llk_own_board_load(store, "one", &design, &title, NULL));
    g_assert_cmpstr(title, ==, "My Board 2");

    g_autofree char *next = llk_own_board_new_title(store);
    g_assert_cmpstr(next, ==, "My Board 3");
    g_free(llk_store_remove_thing(store, "one"));
    g_assert_null(llk_editor_open(store, "one", 1, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void test_damaged_text_is_refused(void)
{
    static const char *const texts[] = {
        "",
        "title: x\n",
        "??\n?\n",
        "12\n",
        "types: 0\n??",
        "time: -1\n??",
        "slide: in\n??",
        "\xff",
        "?????????????????????????????????????????",
    };
    g_autoptr(GString) tall = g_string_new(NULL);
    LlkDesign design;

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_assert_false(llk_design_parse(texts[i], strlen(texts[i]), &design, NULL, NULL));
    for (int row = 0; row <= LLK_MAX_SIDE; row++)
        g_string_append(tall, "?\n");
    g_assert_false(llk_design_parse(tall->str, tall->len, &design, NULL, NULL));
}

static void expect_both_readers_agree(const LlkDesign *design)
{
    g_autofree char *text = llk_design_to_text(design, "小猫");
    g_autoptr(LlkBoardFile) read = llk_board_file_parse(text, strlen(text), NULL);
    g_autoptr(LlkBoardFile) direct = llk_design_to_file(design, "小猫");

    expect_design(design, text);
    g_assert_nonnull(read);
    g_assert_cmpuint(read->warnings->len, ==, 0);
    g_assert_cmpstr(read->title, ==, direct->title);
    g_assert_cmpint(read->types, ==, direct->types);
    g_assert_cmpint(read->time_limit, ==, direct->time_limit);
    g_assert_true(llk_position_equal(&read->position, &direct->position));
    g_assert_true(llk_position_equal(&read->drawn, &design->layout));
}

static void test_the_text_is_an_ordinary_board_file(void)
{
    LlkDesign small = llk_design_blank();

    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        const LlkDesign design = llk_design_from(&level->layout, level->types, level->time_limit);

        g_assert_cmpint(llk_flaw_find(&design.layout).kind, ==, LLK_FLAW_NONE);
        expect_both_readers_agree(&design);
    }
    small.layout.slide = LLK_SLIDE_INWARD;
    small.layout.cells[2][2] = small.layout.cells[2][3] = LLK_CELL_UNDEALT;
    expect_both_readers_agree(&small);
    small.types = LLK_N_TYPES;
    expect_both_readers_agree(&small);
}

static void test_a_game_leads_back_to_its_board(Table *table)
{
    const LlkModeContext *context = llk_session_get_context(table->session);
    g_autofree char *id = g_uuid_string_random();
    g_autoptr(GError) error = NULL;
    LlkDesign design = llk_design_blank();

    g_assert_null(llk_file_request_own(context, id, &design, "Mine", &error));
    g_assert_error(error, LLK_BOARD_FILE_ERROR, LLK_BOARD_FILE_ERROR_INVALID);
    llk_position_init(&design.layout, 2, 2, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
    llk_session_play(table->session, llk_file_request_own(context, id, &design, "Mine", NULL));
    table_settle(table);
    g_assert_false(llk_file_could_be_shape(table_game(table)));
    table_relaunch(table);
    llk_session_restart(table->session);
    table_win(table);
    g_assert_cmpstr(llk_file_get_own_id(table_game(table)), ==, id);

    g_auto(LlkCard) card =
        llk_describe_card(llk_session_get_context(table->session), table_game(table),
                          llk_session_get_result(table->session));
    g_assert_cmpstr(card.buttons[1].action, ==, "win.edit-board");
    table_play_text(table, EASY_BOARD);
    g_assert_null(llk_file_get_own_id(table_game(table)));
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/editor/stroke", test_a_quick_stroke_leaves_no_gaps);
    table_add("/editor/special-tiles", test_special_tiles);
    table_add("/editor/mirrors", test_mirrors);
    table_add("/editor/runs", test_shrinking_on_the_way_loses_nothing);
    table_add("/editor/kept", test_an_unfinished_board_is_kept);
    table_add("/editor/rename", test_renaming_and_removing);
    table_add("/editor/play", test_a_game_leads_back_to_its_board);
    g_test_add_func("/design/damaged", test_damaged_text_is_refused);
    g_test_add_func("/design/ordinary", test_the_text_is_an_ordinary_board_file);
    return g_test_run();
}
