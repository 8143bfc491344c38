/* What a player is told of slide rules, times and help. */
#include "game/phrases.h"
#include "game/trait-phrases.h"
#include "store/levels/levels.h"
#include "table.h"

static void expect(char *phrase, const char *expected)
{
    g_assert_cmpstr(phrase, ==, expected);
    g_free(phrase);
}

static void test_times_in_words(void)
{
    expect(llk_phrase_time_in_words(8599), "8.5 seconds");
    expect(llk_phrase_time_in_words(59999), "59.9 seconds");
    expect(llk_phrase_time_in_words(60000), "1 min 0.0 s");
    expect(llk_phrase_time_in_words(3723400), "62 min 3.4 s");
}

static void test_help(void)
{
    const LlkHelp three = LLK_HELP_HINT | LLK_HELP_SHUFFLE | LLK_HELP_UNDO;

    expect(llk_phrase_help(LLK_HELP_NONE), "No hints or shuffles used");
    expect(llk_phrase_help(LLK_HELP_UNDO), "Used Undo");
    expect(llk_phrase_help(LLK_HELP_HINT | LLK_HELP_SHUFFLE), "Used Hint and Shuffle");
    expect(llk_phrase_help(three), "Used Hint, Shuffle and Undo");
    expect(llk_phrase_help(three | LLK_HELP_AUTO), "Used Auto, Hint, Shuffle and Undo");
    expect(llk_phrase_help(LLK_HELP_FREE_SHUFFLE), "Needed a free shuffle");
    expect(llk_phrase_help(LLK_HELP_FREE_SHUFFLE | LLK_HELP_SHUFFLE), "Used Shuffle");
    expect(llk_phrase_help(LLK_HELP_KNOWN_DEAL | LLK_HELP_OVERTIME),
           "Board played before · Finished after time ran out");
}

static void test_each_slide_is_explained_as_in_its_first_level(void)
{
    g_assert_null(llk_phrase_explain_slide(LLK_SLIDE_NONE));
    for (LlkSlide slide = LLK_SLIDE_NONE + 1; slide < LLK_N_SLIDES; slide++) {
        int number = 1;

        while (llk_levels_get(number)->layout.slide != slide)
            number++;
        g_assert_nonnull(llk_phrase_explain_slide(slide));
        g_assert_cmpstr(llk_phrase_explain_slide(slide), ==, llk_levels_get(number)->tip);
    }
}

static void test_a_daily_explains_its_slide_for_five_pairs(Table *table)
{
    table->local_time = "2026-12-26T12:00:00+08:00";
    table_switch(table, "daily");
    table_match_well(table, 4);
    g_assert_cmpstr(
        llk_describe_tip(table_game(table), LLK_SLIDE_SHEAR_HORIZONTAL), ==,
        "After each match, tiles in the top half slide left, and the rest slide right.");
    /* As a view that has turned the board shows it. */
    g_assert_cmpstr(llk_describe_tip(table_game(table), LLK_SLIDE_SHEAR_VERTICAL), ==,
                    "After each match, tiles in the left half slide down, and the rest slide up.");
    table_match_well(table, 1);
    g_assert_null(llk_describe_tip(table_game(table), LLK_SLIDE_SHEAR_HORIZONTAL));
}

static void expect_tip(Table *table, const char *expected)
{
    g_assert_cmpstr(llk_describe_tip(table_game(table), LLK_SLIDE_NONE), ==, expected);
}

static void test_a_special_tile_is_explained_until_one_has_gone(Table *table)
{
    table_play_text(table, "1 1 2i 2\n3 3 4c 4\n5k 5 6p 6\n7f 7 8 8\n");
    expect_tip(table, llk_phrase_explain_trait(LLK_TRAIT_FIRECRACKER));
    expect(llk_describe_fuse(table_game(table)), "The fuse lasts for 4 more matches.");
    table_match(table, (LlkPair){{4, 1}, {4, 2}});
    g_assert_null(llk_describe_fuse(table_game(table)));
    expect_tip(table, llk_phrase_explain_trait(LLK_TRAIT_ICE));
    table_match(table, (LlkPair){{1, 1}, {1, 2}});
    expect_tip(table, llk_phrase_explain_trait(LLK_TRAIT_CLOUD));
    table_match(table, (LlkPair){{2, 1}, {2, 2}});
    expect_tip(table, llk_phrase_explain_trait(LLK_TRAIT_PADLOCK));
    table_match(table, (LlkPair){{3, 1}, {3, 2}});
    expect_tip(table, NULL);
}

static void test_asking_about_a_held_tile_keeps_the_combo(Table *table)
{
    table_play_text(table, "1 1 2 2\n3 3 4p 4\n5k 5 6 6\n");
    table_match(table, (LlkPair){{1, 1}, {1, 2}});
    table_click(table, 1, 3);
    table_click(table, 2, 3);
    table_click(table, 1, 4);
    g_assert_cmpint(llk_game_get_score(table_game(table))->combo, ==, 2);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    g_test_add_func("/phrases/times-in-words", test_times_in_words);
    g_test_add_func("/phrases/help", test_help);
    g_test_add_func("/phrases/slides", test_each_slide_is_explained_as_in_its_first_level);
    table_add("/phrases/daily-slide", test_a_daily_explains_its_slide_for_five_pairs);
    table_add("/phrases/special-tiles", test_a_special_tile_is_explained_until_one_has_gone);
    table_add("/phrases/held-tile", test_asking_about_a_held_tile_keeps_the_combo);
    return g_test_run();
}
