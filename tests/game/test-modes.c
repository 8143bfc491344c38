/* What each mode deals. With `-m thorough`, Free Play is dealt at every size. */
#include "table.h"

#include "core/random.h"
#include "game/preferences.h"

/* Frees the request. */
static LlkPosition assert_proved(LlkDealRequest *request)
{
    g_autoptr(LlkLog) log = llk_deal_request_fulfil(request, NULL);
    const LlkStep *deal = llk_log_deal(log);
    LlkPosition position = deal->position;

    for (guint i = 0; i < deal->proof->len; i++)
        g_assert_cmpint(llk_move_play(&position, g_array_index(deal->proof, LlkPair, i), NULL), ==,
                        LLK_MOVE_LEGAL);
    g_assert_cmpint(llk_position_count_tiles(&position), ==, 0);
    llk_deal_request_free(request);
    return deal->position;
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
            LlkDealRequest *request = llk_classic_request(first, 240, round, g_random_int());
            g_autoptr(LlkDealRequest) untimed = llk_classic_request(first, 0, round, 0);
            const int time_limit = request->setup.time_limit;
            const LlkPosition board = assert_proved(request);
            const LlkPosition *deal = &board;
            const int types = MIN(first + 5 * (round - 1), 105);
            const int tiles = expected_tiles(types);

            g_assert_cmpint(llk_position_count_types(deal), ==, types);
            g_assert_cmpint(llk_position_count_tiles(deal), ==, tiles);
            g_assert_cmpint(llk_position_size(deal), ==, tiles);
            g_assert_cmpint(deal->columns, ==, MIN(2 * deal->rows - 2, 18));
            g_assert_cmpint(time_limit, ==, (int)(240.0 * tiles / expected_tiles(first) + 0.5));
            g_assert_cmpint(untimed->setup.time_limit, ==, 0);
            last = types == 105;
        }
    }
}

static void test_deals_differ(Table *table)
{
    for (int i = 0; i < 2; i++) {
        const LlkPosition first = *table_position(table);

        llk_session_new_game(table->session);
        g_assert_false(llk_position_equal(table_position(table), &first));
        table_switch(table, "journey");
    }
}

static void assert_dealt(LlkFreeChoice choice)
{
    LlkPosition layout;
    const int most_types = llk_free_choice_draw(&choice, &layout);
    const LlkPosition board = assert_proved(llk_free_play_request(&choice, g_random_int()));
    const LlkPosition *deal = &board;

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
    table_switch(table, "free-play");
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

    const char *cleared = "1 1\nmove: 1,1 1,2\n";
    g_autoptr(LlkBoardFile) file = llk_board_file_parse(cleared, strlen(cleared), NULL);
    g_autoptr(GError) error = NULL;
    const LlkGame *before = table_game(table);

    g_assert_null(llk_file_request(llk_session_get_context(table->session), file, "", &error));
    g_assert_nonnull(error);
    table_play_text(table, "X X X X X\nX ? X ? X\nX X X X X\n");
    g_assert_cmpuint(table->problems->len, ==, 1);
    g_assert_true(table_game(table) == before);
}

static void test_shape(Table *table)
{
    table_play_text(table, "0,1,1,0\n1,1,1,1\n0,1,1,0\n");
    g_assert_true(llk_file_could_be_shape(table_game(table)));
    llk_session_play(
        table->session,
        llk_file_request_as_shape(llk_session_get_context(table->session), table_game(table)));
    g_assert_cmpint(table_pairs_left(table), ==, 4);
    g_assert_cmpint(llk_position_count_types(table_position(table)), ==, 2);
    g_assert_false(llk_file_could_be_shape(table_game(table)));
}

static void test_presets(Table *table)
{
    int pairs = 0;

    for (int i = 0; i < LLK_N_FREE_PRESETS; i++) {
        const LlkFreeChoice *choice = &llk_free_presets[i].choice;

        llk_preferences_set_free_choice(table->settings, choice);

        const LlkFreeChoice stored = llk_preferences_get_free_choice(table->settings);
        const LlkPosition deal = assert_proved(llk_free_play_request(&stored, 1));

        g_assert_cmpmem(&stored, sizeof stored, choice, sizeof *choice);
        g_assert_cmpint(llk_position_count_types(&deal), ==, choice->types);
        g_assert_cmpint(llk_position_count_tiles(&deal) / 2, >, pairs);
        pairs = llk_position_count_tiles(&deal) / 2;
    }
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    g_random_set_seed(1);
    g_test_add_func("/classic/rounds", test_classic_rounds);
    table_add("/classic/deals-differ", test_deals_differ);
    for (int shape = 0; shape < LLK_N_SHAPES; shape++) {
        g_autofree char *path = g_strconcat("/free-play/", llk_shape_names[shape], NULL);

        g_test_add_data_func(path, &llk_shape_names[shape], test_free_play);
    }
    table_add("/free-play/remembers-choice", test_free_play_remembers_choice);
    table_add("/free-play/presets-grow", test_presets);
    table_add("/file/dealt-or-refused", test_files);
    table_add("/file/as-shape", test_shape);
    return g_test_run();
}
