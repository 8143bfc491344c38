/* What each mode deals. With `-m thorough`, Free Play is dealt at every size. */
#include "table.h"

#include "core/random.h"
#include "game/preferences.h"

static const LlkPosition *assert_proved(const LlkSavedGame *game)
{
    const LlkStep *deal = llk_history_step(game->history, 0);
    LlkPosition position = deal->position;

    for (guint i = 0; i < deal->proof->len; i++)
        g_assert_cmpint(llk_move_play(&position, g_array_index(deal->proof, LlkPair, i), NULL), ==,
                        LLK_MOVE_LEGAL);
    g_assert_cmpint(llk_position_count_tiles(&position), ==, 0);
    return &deal->position;
}

static int expected_tiles(int types)
{
    return types <= 42 ? 84 : types <= 56 ? 112 : types <= 72 ? 144 : types <= 90 ? 180 : 216;
}

static void test_classic_rounds(void)
{
    for (int first = 2; first <= LLK_N_TYPES; first++) {
        gboolean last = FALSE;

        for (int round = 1; !last; round++) {
            g_autoptr(LlkSavedGame) game = llk_deal_classic(first, 240, round);
            const LlkPosition *deal = assert_proved(game);
            const int types = MIN(first + 5 * (round - 1), 105);
            const int tiles = expected_tiles(types);

            g_assert_cmpint(llk_position_count_types(deal), ==, types);
            g_assert_cmpint(llk_position_count_tiles(deal), ==, tiles);
            g_assert_cmpint(llk_position_size(deal), ==, tiles);
            g_assert_cmpint(deal->columns, ==, MIN(2 * deal->rows - 2, 18));
            g_assert_cmpint(game->setup.time_limit, ==,
                            (int)(240.0 * tiles / expected_tiles(first) + 0.5));
            g_assert_cmpint(llk_classic_time_limit(first, 0, round), ==, 0);
            last = llk_classic_is_last_round(&game->setup);
            g_assert_cmpint(last, ==, types == 105);
        }
    }
}

static void test_deals_differ(void)
{
    g_autoptr(LlkSavedGame) classic = llk_deal_classic(20, 240, 1);
    g_autoptr(LlkSavedGame) other_classic = llk_deal_classic(20, 240, 1);
    g_autoptr(LlkSavedGame) level = llk_deal_level(llk_levels_get(1));
    g_autoptr(LlkSavedGame) other_level = llk_deal_level(llk_levels_get(1));

    g_assert_false(llk_position_equal(assert_proved(classic), assert_proved(other_classic)));
    g_assert_false(llk_position_equal(assert_proved(level), assert_proved(other_level)));
}

static void assert_dealt(LlkFreeChoice choice)
{
    LlkPosition layout;
    const int most_types = llk_free_choice_draw(&choice, &layout);
    g_autoptr(LlkSavedGame) game = llk_deal_free_play(&choice);
    const LlkPosition *deal = assert_proved(game);

    g_assert_cmpint(most_types, >=, 1);
    g_assert_cmpint(llk_position_count_types(deal), ==, MIN(choice.types, most_types));
    g_assert_cmpint(deal->slide, ==, choice.slide);
    /* The preview is the board that the player gets. */
    for (int i = 0; i < choice.rows * choice.columns; i++) {
        const LlkCell cell = llk_position_get(deal, llk_position_spot(deal, i));

        g_assert_cmpint(llk_cell_is_tile(cell) ? LLK_CELL_UNDEALT : cell, ==,
                        llk_position_get(&layout, llk_position_spot(&layout, i)));
    }
}

static void test_free_play(gconstpointer shape_name)
{
    const LlkShape shape = (LlkShape)((const char *const *)shape_name - llk_shape_names);
    LlkRandom random = {shape};

    for (int rows = LLK_MIN_SHAPE_SIDE; rows <= LLK_MAX_SIDE; rows++) {
        for (int columns = LLK_MIN_SHAPE_SIDE; columns <= LLK_MAX_SIDE; columns++) {
            const int cells = rows * columns;

            for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++)
                if (g_test_thorough() || cells <= 64 || llk_random_below(&random, cells) == 0 ||
                    (cells == LLK_MAX_CELLS && slide == LLK_SLIDE_INWARD))
                    assert_dealt((LlkFreeChoice){rows, columns, shape,
                                                 1 + llk_random_below(&random, 105), slide, 0});
        }
    }
}

static void test_free_play_remembers_choice(Table *table)
{
    for (LlkShape shape = 0; shape < LLK_N_SHAPES; shape++) {
        g_settings_set_string(table->settings, "free-play-shape", llk_shape_names[shape]);
        g_assert_cmpint(llk_preferences_get_free_choice(table->settings).shape, ==, shape);
    }
    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++) {
        g_settings_set_string(table->settings, "free-play-slide", llk_slide_name(slide));
        g_assert_cmpint(llk_preferences_get_free_choice(table->settings).slide, ==, slide);
    }
    g_settings_set_int(table->settings, "free-play-rows", 5);
    g_settings_set_int(table->settings, "free-play-time-limit", 3);
    llk_session_switch_mode(table->session, LLK_MODE_FREE_PLAY);
    g_assert_cmpint(table_position(table)->rows, ==, 5);
    g_assert_cmpint(table_position(table)->slide, ==, LLK_SLIDE_INWARD);
    g_assert_cmpstr(table_setup(table)->name, ==, "pillars");
    g_assert_cmpint(table_setup(table)->time_limit, ==, 10);
}

static void test_files(Table *table)
{
    table_play_text(table, "title: <b>%s&\ntypes: 3\n? ? ? ?\n? ? ? ?\n");
    g_assert_cmpstr(table_setup(table)->title, ==, "<b>%s&");
    g_assert_cmpint(table_setup(table)->time_limit, ==, 240);
    g_assert_cmpint(llk_position_count_types(table_position(table)), ==, 3);

    const char *const refused[] = {"1 1\nmove: 1,1 1,2\n", "X X X X X\nX ? X ? X\nX X X X X\n"};
    const LlkGame *before = table_game(table);
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(LlkBoardFile) file = llk_board_file_parse(refused[i], strlen(refused[i]), NULL);
        g_autoptr(GError) error = NULL;

        g_assert_false(llk_session_play_file(table->session, file, "", &error));
        g_assert_nonnull(error);
        g_assert_true(table_game(table) == before);
    }
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    g_random_set_seed(1);
    g_test_add_func("/classic/rounds", test_classic_rounds);
    g_test_add_func("/classic/deals-differ", test_deals_differ);
    for (int shape = 0; shape < LLK_N_SHAPES; shape++) {
        g_autofree char *path = g_strconcat("/free-play/", llk_shape_names[shape], NULL);

        g_test_add_data_func(path, &llk_shape_names[shape], test_free_play);
    }
    table_add("/free-play/remembers-choice", test_free_play_remembers_choice);
    table_add("/file/dealt-or-refused", test_files);
    return g_test_run();
}
