#include <string.h>

#include "core/deal.h"
#include "game/editor/check.h"

static LlkDesign draw(const char *text)
{
    g_autoptr(GError) error = NULL;
    LlkDesign design;

    llk_design_parse(text, strlen(text), &design, NULL, &error);
    g_assert_no_error(error);
    return design;
}

static void expect_flaw(const char *text, LlkFlawKind kind, const char *marked)
{
    const LlkDesign design = draw(text);
    const LlkFlaw flaw = llk_flaw_find(&design.layout);
    g_autoptr(GString) marks = g_string_new(NULL);

    for (int i = 0; i < llk_position_size(&design.layout); i++) {
        const LlkSpot spot = llk_position_spot(&design.layout, i);

        if (llk_flaw_marks(&flaw, spot))
            g_string_append_printf(marks, "%d,%d ", spot.row, spot.column);
    }
    g_assert_cmpint(flaw.kind, ==, kind);
    g_assert_cmpstr(g_strchomp(marks->str), ==, marked);
}

static void test_flaws_point_to_their_cells(void)
{
    expect_flaw("..\nX.", LLK_FLAW_NO_TILES, "");
    expect_flaw("??\n??", LLK_FLAW_NONE, "");
    expect_flaw("?..?\n.??.\n.?..", LLK_FLAW_ODD_COUNT, "3,2");
    expect_flaw(".XXX.\nX???X\n.XXX?", LLK_FLAW_WALLED_IN, "2,2 2,3 2,4");
    expect_flaw(".X.X.\nX?X?X\n.X.X.", LLK_FLAW_WALLED_IN, "2,2 2,4");
    /* The tiles of an even chamber are not the spare ones. */
    expect_flaw("?XX.\nX??X\n.XX.", LLK_FLAW_ODD_COUNT, "1,1");
    expect_flaw(".XX.\nX??X\n.XX.", LLK_FLAW_NONE, "");
    expect_flaw("?p?\n??p", LLK_FLAW_NO_KEY, "1,1 2,2");
    expect_flaw("?p?k\n??p", LLK_FLAW_NONE, "");
    expect_flaw("??.?i?c", LLK_FLAW_HELD_FOR_GOOD, "1,4");
    expect_flaw("slide: left\n??.?i?c", LLK_FLAW_NONE, "");
}

#define STAIRS "XXXXX\nX?.XX\nXX..X\nXXX?X\nXXXXX"

static void test_only_still_tiles_are_out_of_reach(void)
{
    expect_flaw(STAIRS, LLK_FLAW_OUT_OF_REACH, "2,2 4,4");
    expect_flaw("slide: right\n" STAIRS, LLK_FLAW_NONE, "");
    expect_flaw("XXXXX\nX?.XX\nXX.?X\nXXXXX", LLK_FLAW_NONE, "");
}

static void test_a_flawed_layout_is_never_dealt(void)
{
    static const LlkCell cells[] = {LLK_CELL_EMPTY, LLK_CELL_UNDEALT, LLK_CELL_STONE,
                                    LLK_CELL_STONE};
    LlkRandom random = {16};
    int seen[LLK_FLAW_OUT_OF_REACH + 1] = {0};

    for (int round = 0; round < 400; round++) {
        LlkPosition layout;
        LlkPosition board;

        llk_position_init(&layout, 4, 5,
                          round % 2 ? LLK_SLIDE_NONE : (LlkSlide)(round % LLK_N_SLIDES),
                          LLK_CELL_EMPTY);
        for (int i = 0; i < llk_position_size(&layout); i++)
            llk_position_set(&layout, llk_position_spot(&layout, i),
                             cells[llk_random_below(&random, G_N_ELEMENTS(cells))]);

        const LlkFlaw flaw = llk_flaw_find(&layout);
        seen[flaw.kind]++;
        if (flaw.kind != LLK_FLAW_NONE)
            g_assert_false(llk_deal(&layout, 1, &random, &board, NULL, NULL));
    }
    g_assert_cmpint(seen[LLK_FLAW_WALLED_IN], >, 0);
    g_assert_cmpint(seen[LLK_FLAW_ODD_COUNT], >, 0);
    g_assert_cmpint(seen[LLK_FLAW_OUT_OF_REACH], >, 0);
}

static LlkCheckState settle(LlkCheck *check)
{
    while (llk_check_get_state(check) == LLK_CHECK_DEALING)
        g_main_context_iteration(NULL, TRUE);
    return llk_check_get_state(check);
}

static void test_the_seed_deals_again(void)
{
    g_autoptr(LlkCheck) check = llk_check_new(1);
    const LlkDesign design = draw("slide: down\n????\n?XX?\n??..");
    LlkPosition board;
    guint64 seed = 0;

    llk_check_set_design(check, &design);
    g_assert_false(llk_check_has_dealt(check, &seed));
    g_assert_cmpint(settle(check), ==, LLK_CHECK_DEALT);
    g_assert_true(llk_check_has_dealt(check, &seed));
    g_assert_true(llk_deal(&design.layout, 2, &(LlkRandom){seed}, &board, NULL, NULL));

    g_autofree char *text = llk_check_describe(check);
    g_assert_cmpstr(text, ==, "Ready to play · 8 tiles · 2 pictures");
}

static void test_only_the_last_design_is_answered(void)
{
    g_autoptr(LlkCheck) check = llk_check_new(1);
    const LlkDesign sound = draw("??");
    const LlkDesign odd = draw("???");
    /* Sliding left moves neither tile, but that is for the dealer to find. */
    const LlkDesign jammed = draw("slide: left\n" STAIRS);

    llk_check_set_design(check, &sound);
    llk_check_set_design(check, &odd);
    g_assert_cmpint(llk_check_get_state(check), ==, LLK_CHECK_FLAWED);
    llk_check_set_design(check, &jammed);
    g_assert_cmpint(settle(check), ==, LLK_CHECK_NO_DEAL_FOUND);
    g_assert_false(llk_check_has_dealt(check, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/flaws/cells", test_flaws_point_to_their_cells);
    g_test_add_func("/flaws/reach", test_only_still_tiles_are_out_of_reach);
    g_test_add_func("/flaws/never-dealt", test_a_flawed_layout_is_never_dealt);
    g_test_add_func("/check/seed", test_the_seed_deals_again);
    g_test_add_func("/check/last-design", test_only_the_last_design_is_answered);
    return g_test_run();
}
