#include <string.h>

#include "core/random.h"
#include "store/words/senses.h"
#include "store/words/tile-text.h"

static void test_senses(void)
{
    static const char *const cases[][2] = {
        {"to start; to begin", "to start|to begin"},
        {"v. 跑，奔跑；经营 n. 跑步", "跑|奔跑|经营|跑步"},
        {"n. 1. 梯子 2. 晋升途径", "梯子|晋升途径"},
        {"vt.&vi.开始n.起点", "开始|起点"},
        {"①大的②重要的 （3）年长的", "大的|重要的|年长的"},
        {"v.(swam,swum)游泳、游过", "(swam,swum)游泳|游过"},
        {"1,000 people / 1.5 km / 1/2", "1,000 people|1.5 km|1/2"},
        {"at 7 a.m. in the van.", "at 7 a.m. in the van."},
        {"a (b; c", "a (b; c"},
        {"a) b; c", "a) b|c"},
        {"n.", ""},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) found = g_string_new(NULL);

        for (LlkSense sense = {.end = cases[i][0]}; llk_sense_next(cases[i][0], &sense);) {
            g_string_append(found, found->len > 0 ? "|" : "");
            g_string_append_len(found, sense.start, sense.end - sense.start);
        }
        g_assert_cmpstr(found->str, ==, cases[i][1]);
    }
}

static void test_first_senses(void)
{
    static const char *const cases[][2] = {
        {"n. 梯子", "n. 梯子"},
        {"Could you tell me the way to the nearest station, please?",
         "Could you tell me the way to the nearest station, please?"},
        {"v. 跑，奔跑；经营，管理；运转，运行；流淌；竞选；持续，延续；褪色 n. 跑步；一段路程",
         "v. 跑，奔跑；经营，管理；运转，运行…"},
        {"to go fast; to manage (a firm, a shop, a hotel); to flow; to stand for office",
         "to go fast…"},
        {"the process by which green plants make their food from light, water and air",
         "the process by which green plants make…"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *shown = llk_tile_text_shorten(cases[i][0]);

        g_assert_cmpstr(shown, ==, cases[i][1]);
    }
}

static void test_a_shared_start_shows_the_difference(void)
{
    g_autoptr(LlkWords) board = llk_words_parse(
        "Which city is the capital and the seat of government of France?\tParis\n"
        "Which city is the capital and the seat of government of Finland?\tHelsinki\n",
        2);
    g_auto(GStrv) shown = llk_tile_text_list(board);

    g_assert_cmpstrv(shown, ((const char *[]){"Which city… France?", "Paris",
                                              "Which city… Finland?", "Helsinki", NULL}));
}

/* The sides of a board differ from one text in a few places, or stop short of its end. */
static void test_no_two_tiles_look_alike(void)
{
    static const char *const pieces[] = {"a", "bc", " d", "; ", "长", "，",
                                         "(", ")",  "é",  "…",  "1."};
    LlkRandom random = {1};

    for (int run = 0; run < 200; run++) {
        g_autoptr(LlkWords) board = llk_words_new();
        const guint64 common = llk_random_next(&random);

        for (int pair = 0; pair < 6; pair++) {
            g_autoptr(GString) text = g_string_new("x");
            LlkRandom same = {common};

            for (int i = 100 - llk_random_below(&random, 2); i > 0; i--) {
                const int piece =
                    llk_random_below(&same, 100) + (llk_random_below(&random, 90) == 0);

                g_string_append(text, pieces[(gsize)piece % G_N_ELEMENTS(pieces)]);
            }
            llk_words_add(board, &(LlkWordPair){{text->str, text->str}, 0});
        }

        g_auto(GStrv) shown = llk_tile_text_list(board);

        for (int a = 0; shown[a] != NULL; a++) {
            g_assert_true(g_utf8_validate(shown[a], -1, NULL));
            for (int b = 0; b < a; b++)
                g_assert_cmpint(g_str_equal(shown[a], shown[b]), ==,
                                llk_word_pair_equal(llk_words_get(board, a / LLK_N_SIDES),
                                                    llk_words_get(board, b / LLK_N_SIDES)));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/words/senses", test_senses);
    g_test_add_func("/words/first-senses", test_first_senses);
    g_test_add_func("/words/a-shared-start-shows-the-difference",
                    test_a_shared_start_shows_the_difference);
    g_test_add_func("/words/no-two-tiles-look-alike", test_no_two_tiles_look_alike);
    return g_test_run();
}
