#include "boards.h"
#include "naive.h"

#include "core/deal.h"
#include "core/log.h"
#include "core/move.h"
#include "core/sprinkle.h"

/* The same stones and occupied cells, with tiles of one type. */
static LlkPosition outline_of(const LlkPosition *position)
{
    LlkPosition outline = *position;

    for (int i = 0; i < llk_position_size(position); i++)
        if (llk_cell_is_tile(llk_position_get(position, llk_position_spot(position, i))))
            llk_position_set(&outline, llk_position_spot(position, i), 1);
    return outline;
}

static gboolean have_same_outline(const LlkPosition *a, const LlkPosition *b)
{
    const LlkPosition outlines[] = {outline_of(a), outline_of(b)};

    return llk_position_equal(&outlines[0], &outlines[1]);
}

/* Some arrangement wins exactly when tiles of a single type do. */
static gboolean can_be_dealt(const LlkPosition *layout)
{
    LlkPosition outline = outline_of(layout);

    naive_settle(&outline);
    return naive_solve(&outline, budget_without_end()) == LLK_VERDICT_WINNABLE;
}

static LlkPosition deal_and_check(const LlkPosition *layout, int types, LlkRandom *random)
{
    const int pairs = llk_position_count_tiles(layout) / 2;
    g_autoptr(GArray) proof = NULL;
    g_autoptr(GError) error = NULL;
    LlkPosition settled = *layout;
    LlkPosition board;

    const gboolean is_dealt = llk_deal(layout, types, random, &board, &proof, &error);
    g_assert_no_error(error);
    g_assert_true(is_dealt);
    g_assert_true(naive_clears(&board, proof));

    naive_settle(&settled);
    g_assert_true(have_same_outline(&board, &settled));
    g_assert_cmpint(llk_position_count_types(&board), ==, types);
    for (LlkCell type = 1; type <= LLK_N_TYPES; type++) {
        const int extra = llk_position_count(&board, type) - pairs / types * 2;

        g_assert_true(llk_position_count(&board, type) == 0 || extra == 0 || extra == 2);
    }
    return board;
}

static LlkPosition shuffle_and_check(const LlkPosition *position, LlkRandom *random)
{
    g_autoptr(GArray) proof = NULL;
    g_autoptr(GError) error = NULL;
    LlkPosition shuffled;

    const gboolean is_shuffled = llk_shuffle(position, random, &shuffled, &proof, &error);
    g_assert_no_error(error);
    g_assert_true(is_shuffled);
    g_assert_true(naive_clears(&shuffled, proof));

    LlkPosition settled = shuffled;
    naive_settle(&settled);
    g_assert_true(llk_position_equal(&settled, &shuffled));

    for (LlkCell type = 1; type <= LLK_N_TYPES; type++)
        g_assert_cmpint(llk_position_count(&shuffled, type), ==,
                        llk_position_count(position, type));
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);

        g_assert_cmpint(llk_position_get(position, spot) == LLK_CELL_STONE, ==,
                        llk_position_get(&shuffled, spot) == LLK_CELL_STONE);
    }
    if (llk_position_count_types(position) > 1)
        g_assert_false(llk_position_equal(position, &shuffled));
    return shuffled;
}

static void deal_and_shuffle(const LlkPosition *layout, int types, LlkRandom *random)
{
    const LlkPosition board = deal_and_check(layout, types, random);
    const LlkPosition shuffled = shuffle_and_check(&board, random);

    g_assert_true(have_same_outline(&board, &shuffled));
}

static LlkPosition full_layout(int rows, int columns, LlkSlide slide)
{
    LlkPosition layout;

    llk_position_init(&layout, rows, columns, slide, LLK_CELL_UNDEALT);
    return layout;
}

static void test_every_rule_and_size(void)
{
    static const int sizes[][3] = {{1, 2, 1},   {2, 2, 2},     {1, 40, 20},  {40, 1, 3},
                                   {3, 4, 5},   {7, 12, 42},   {7, 12, 20},  {8, 18, 36},
                                   {15, 14, 2}, {24, 36, 105}, {40, 40, 105}};
    LlkRandom random = {1};

    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++) {
        for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
            const LlkPosition layout = full_layout(sizes[i][0], sizes[i][1], slide);

            deal_and_shuffle(&layout, sizes[i][2], &random);
        }
    }
}

/* Playing a board backwards from empty gives a layout that can be dealt, however many stones. */
static LlkPosition dealable_layout(LlkRandom *random, Shape shape)
{
    LlkPosition layout = layout_at_random(random, shape);

    for (int i = 0; i < 8 * llk_position_size(&layout); i++) {
        const LlkSpot a =
            llk_position_spot(&layout, llk_random_below(random, llk_position_size(&layout)));
        const int offset = llk_random_below(random, 25);
        const LlkSpot b = {a.row + offset / 5 - 2, a.column + offset % 5 - 2};
        NaiveLine line;

        if (!llk_position_contains(&layout, b) || llk_position_get(&layout, a) != LLK_CELL_EMPTY ||
            llk_position_get(&layout, b) != LLK_CELL_EMPTY ||
            !naive_line(&layout, (LlkPair){a, b}, 0, &line))
            continue;

        LlkPosition filled = layout;
        llk_position_set(&filled, a, LLK_CELL_UNDEALT);
        llk_position_set(&filled, b, LLK_CELL_UNDEALT);

        LlkPosition settled = filled;
        naive_settle(&settled);
        if (llk_position_equal(&settled, &filled))
            layout = filled;
    }
    return layout;
}

static void test_shapes_and_stones(void)
{
    LlkRandom random = {2};

    for (int i = 0; i < 12 * LLK_N_SLIDES; i++) {
        const int side = i < LLK_N_SLIDES ? 20 : 9;
        const Shape shape = {side, side + i % 4, (LlkSlide)(i % LLK_N_SLIDES), i % 5 * 12, 100};
        const LlkPosition layout = dealable_layout(&random, shape);

        deal_and_shuffle(&layout, llk_deal_default_types(&layout), &random);
    }
}

static void test_mazes_and_chambers(void)
{
    static const char *const layouts[] = {
        "XXXXXXXXXXX/X.??X?????X/XXX?X?XXX?X/X???X???X?X/X?XXXXX?X?X/X???????X?X/XXXXXXXXXXX",
        "XXXXXXXXXXXXX/X???X??X????X/X???X??X????X/XXXXXXXXXXXXX/X??X????X???X/X??X????X???X/"
        "XXXXXXXXXXXXX",
        "?X?X?X?",
    };
    LlkRandom random = {3};

    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++) {
        for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
            const LlkPosition layout = board_from_text(slide, layouts[i]);

            deal_and_shuffle(&layout, llk_deal_default_types(&layout), &random);
        }
    }
}

/* Crowded with stones and closed to the margin, so that many cannot be won. */
static LlkPosition walled_board(LlkRandom *random, LlkSlide slide)
{
    const LlkPosition inside = board_at_random(random, (Shape){4, 4, LLK_SLIDE_NONE, 30, 20}, 3);
    LlkPosition board;

    llk_position_init(&board, 6, 6, slide, LLK_CELL_STONE);
    for (int row = 1; row <= inside.rows; row++)
        for (int column = 1; column <= inside.columns; column++)
            board.cells[row + 1][column + 1] = inside.cells[row][column];
    naive_settle(&board);
    return board;
}

static void test_gives_up_only_when_impossible(void)
{
    LlkRandom random = {4};
    int impossible = 0;
    int relocated = 0;

    for (int i = 0; i < 40 * LLK_N_SLIDES; i++) {
        const LlkPosition board = walled_board(&random, (LlkSlide)(i % LLK_N_SLIDES));
        LlkPosition result;

        if (llk_position_count_tiles(&board) == 0)
            continue;
        if (can_be_dealt(&board)) {
            deal_and_shuffle(&board, llk_deal_default_types(&board), &random);
            continue;
        }
        impossible++;
        g_assert_false(llk_deal(&board, 1, &random, &result, NULL, NULL));
        if (llk_shuffle(&board, &(LlkRandom){random.state}, &result, NULL, NULL)) {
            shuffle_and_check(&board, &random);
            relocated++;
        }
    }
    g_assert_cmpint(impossible, >, 50);
    g_assert_cmpint(relocated, >, impossible * 3 / 4);
}

/* The outline has the traits too, so each must have stayed on its cell. */
static void test_a_third_special(void)
{
    static const int sizes[][3] = {{7, 12, 20}, {8, 18, 36}, {8, 18, 72}, {16, 26, 70}};
    LlkRandom random = {11};

    for (int i = 0; i < 12 * LLK_N_SLIDES; i++) {
        const int *size = sizes[(gsize)i % G_N_ELEMENTS(sizes)];
        LlkPosition layout = full_layout(size[0], size[1], (LlkSlide)(i % LLK_N_SLIDES));

        give_traits_at_random(&layout, 33, &random);
        deal_and_shuffle(&layout, size[2], &random);
    }
}

static void test_traits_go_only_when_impossible(void)
{
    LlkRandom random = {12};
    int impossible = 0;

    for (int i = 0; i < 60 * LLK_N_SLIDES; i++) {
        const Shape shape = {3, 4, (LlkSlide)(i % LLK_N_SLIDES), 0, i % 3 * 15};
        LlkPosition board = board_at_random(&random, shape, 3);
        LlkPosition result;

        give_traits_at_random(&board, 60 + i % 4 * 10, &random);
        if (can_be_dealt(&board)) {
            deal_and_shuffle(&board, llk_deal_default_types(&board), &random);
            continue;
        }
        impossible++;
        g_assert_false(llk_deal(&board, 1, &random, &result, NULL, NULL));
        result = shuffle_and_check(&board, &random);
        llk_position_drop_traits(&board);
        g_assert_true(have_same_outline(&board, &result));
    }
    g_assert_cmpint(impossible, >, 50);
    g_assert_cmpint(impossible, <, 300);
}

static int count_firecrackers_paid(const LlkPosition *board, const GArray *proof)
{
    g_autoptr(LlkLog) log = llk_log_new(board, NULL, 60);

    for (guint i = 0; i < proof->len; i++) {
        const LlkCommand match = {.kind = LLK_COMMAND_MATCH,
                                  .pair = g_array_index(proof, LlkPair, i)};

        g_assert_true(llk_log_append(log, &match, NULL));
    }
    return llk_log_score(log)->firecrackers_paid;
}

static void test_sprinkling_keeps_the_proof(void)
{
    LlkRandom random = {13};

    for (int i = 0; i < 600; i++) {
        const LlkPosition layout = layout_at_random(&random, shape_at_random(&random, 14));
        const int tiles = llk_position_count_tiles(&layout);
        g_autoptr(GArray) proof = NULL;
        LlkPosition board;

        if (llk_position_count(&layout, LLK_CELL_STONE) * 6 > tiles ||
            !llk_deal(&layout, llk_deal_default_types(&layout), &random, &board, &proof, NULL))
            continue;
        llk_sprinkle(&board, proof, TRUE, &random);
        g_assert_true(naive_clears(&board, proof));
        g_assert_false(llk_position_lacks_key(&board));
        g_assert_cmpint(count_firecrackers_paid(&board, proof), ==,
                        llk_position_count_trait(&board, LLK_TRAIT_FIRECRACKER));
        for (LlkTrait trait = LLK_TRAIT_KEY; trait < LLK_N_TRAITS && tiles >= 40; trait++)
            g_assert_cmpint(llk_position_count_trait(&board, trait), >, 0);
    }
}

static void test_refusals(void)
{
    static const struct {
        const char *layout;
        int types;
        LlkDealError code;
        const char *cause;
    } refusals[] = {
        {".X", 1, LLK_DEAL_ERROR_TILE_COUNT, "*no tiles*"},
        {"???", 1, LLK_DEAL_ERROR_TILE_COUNT, "*odd number*(3)*"},
        {"????", 3, LLK_DEAL_ERROR_TYPE_COUNT, "*types (3)*pairs*(2)*"},
        {"????", 0, LLK_DEAL_ERROR_TYPE_COUNT, "*1 to 105, not 0*"},
        {"????", 106, LLK_DEAL_ERROR_TYPE_COUNT, "*1 to 105, not 106*"},
        {"?X./X?X/.X.", 1, LLK_DEAL_ERROR_BLOCKED, "*wall in an odd number*"},
        {"?X/X?", 1, LLK_DEAL_ERROR_BLOCKED, "*keep tiles apart*"},
        {"??.?i?i", 1, LLK_DEAL_ERROR_BLOCKED, "*free the tile in row 1, column 4*"},
        {"??i", 1, LLK_DEAL_ERROR_BLOCKED, "*free the tile in row 1, column 2*"},
        {"?k?k?k?p", 1, LLK_DEAL_ERROR_BLOCKED, "*padlocks hold tiles*"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        const LlkPosition layout = board_from_text(LLK_SLIDE_NONE, refusals[i].layout);
        g_autoptr(GArray) proof = NULL;
        g_autoptr(GError) error = NULL;
        LlkPosition board;

        g_assert_false(
            llk_deal(&layout, refusals[i].types, &(LlkRandom){i}, &board, &proof, &error));
        g_assert_error(error, LLK_DEAL_ERROR, (int)refusals[i].code);
        g_assert_true(g_pattern_match_simple(refusals[i].cause, error->message));
        g_assert_null(proof);
    }
}

static void test_default_types(void)
{
    static const int cases[][3] = {{1, 2, 1}, {7, 12, 21}, {3, 6, 4}, {40, 40, LLK_N_TYPES}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const LlkPosition layout = full_layout(cases[i][0], cases[i][1], LLK_SLIDE_NONE);

        g_assert_cmpint(llk_deal_default_types(&layout), ==, cases[i][2]);
    }
}

static void test_few_twins_side_by_side(void)
{
    LlkRandom random = {5};

    for (int i = 0; i < 30 * LLK_N_SLIDES; i++) {
        const LlkPosition layout = full_layout(7, 12, (LlkSlide)(i % LLK_N_SLIDES));
        const LlkPosition board = deal_and_check(&layout, 42, &random);
        const LlkPosition shuffled = shuffle_and_check(&board, &random);

        g_assert_cmpfloat(count_tiles_beside_twin(&board) / 84.0, <=, 0.08);
        g_assert_cmpfloat(count_tiles_beside_twin(&shuffled) / 84.0, <=, 0.08);
    }
}

static int count_moves(const LlkPosition *board)
{
    g_autoptr(GArray) moves = llk_move_list(board);

    return (int)moves->len;
}

static void test_like_a_uniform_board(void)
{
    const LlkPosition layout = full_layout(7, 12, LLK_SLIDE_NONE);
    int times_picked[LLK_N_TYPES + 1] = {0};
    LlkRandom random = {6};
    double twins[2] = {0};
    double moves[2] = {0};

    for (int i = 0; i < 1050; i++) {
        LlkPosition boards[2];

        boards[0] = board_at_random(&random, (Shape){.rows = 7, .columns = 12}, 20);
        g_assert_true(llk_deal(&layout, 20, &random, &boards[1], NULL, NULL));
        for (int k = 0; k < 2; k++) {
            twins[k] += count_tiles_beside_twin(&boards[k]);
            moves[k] += count_moves(&boards[k]);
        }
        for (LlkCell type = 1; type <= LLK_N_TYPES; type++)
            times_picked[type] += llk_position_count(&boards[1], type) > 0;
    }
    g_assert_cmpfloat_with_epsilon(twins[1] / twins[0], 0.925, 0.075);
    g_assert_cmpfloat_with_epsilon(moves[1] / moves[0], 0.95, 0.075);
    for (int type = 1; type <= LLK_N_TYPES; type++)
        g_assert_cmpfloat_with_epsilon(times_picked[type], 200, 55);
}

static void test_seed_decides(void)
{
    const LlkPosition layout = full_layout(7, 12, LLK_SLIDE_INWARD);
    const LlkPosition board = deal_and_check(&layout, 20, &(LlkRandom){7});
    const LlkPosition again = deal_and_check(&layout, 20, &(LlkRandom){7});
    const LlkPosition other = deal_and_check(&layout, 20, &(LlkRandom){8});

    g_assert_true(llk_position_equal(&board, &again));
    g_assert_false(llk_position_equal(&board, &other));
}

static void test_shuffle_end_games(void)
{
    static const char *const games[] = {"12/21", "11/22", "1122", "11", "1..2/..../2..1"};
    LlkRandom random = {9};

    for (int i = 0; i < 20 * LLK_N_SLIDES; i++) {
        const LlkSlide slide = (LlkSlide)(i % LLK_N_SLIDES);
        LlkPosition board = board_from_text(slide, games[(gsize)i % G_N_ELEMENTS(games)]);

        naive_settle(&board);

        LlkPosition shuffled = shuffle_and_check(&board, &random);
        g_assert_true(have_same_outline(&board, &shuffled));

        board = board_at_random(&random, (Shape){7, 12, slide, 0, 85}, 1 + i % 6);
        shuffled = shuffle_and_check(&board, &random);
        g_assert_true(have_same_outline(&board, &shuffled));
    }
}

static void test_shuffle_to_other_cells(void)
{
    static const char *const games[][2] = {
        {"XXXXX/X1X.X/XXX.X/X1XXX/XXXXX", "XXXXX/X.X1X/XXX1X/X.XXX/XXXXX"},
        {"XXXXXXXXX/X111X.1XX/XXXXXXXXX", NULL},
    };
    LlkRandom random = {10};

    for (int i = 0; i < 10 * LLK_N_SLIDES; i++) {
        const LlkSlide slide = (LlkSlide)(i % LLK_N_SLIDES);
        LlkPosition board = board_from_text(slide, games[i % 2][0]);

        naive_settle(&board);

        const LlkPosition shuffled = shuffle_and_check(&board, &random);
        if (games[i % 2][1] != NULL) {
            const LlkPosition expected = board_from_text(slide, games[i % 2][1]);

            g_assert_true(llk_position_equal(&shuffled, &expected));
        }
    }
}

static void test_shuffle_refusals(void)
{
    static const struct {
        const char *board;
        LlkDealError code;
    } refusals[] = {
        {"..", LLK_DEAL_ERROR_TILE_COUNT},
        {"1112", LLK_DEAL_ERROR_TILE_COUNT},
        {"XXXXXXX/X1X1X.X/XXXXXXX", LLK_DEAL_ERROR_BLOCKED},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        const LlkPosition board = board_from_text(LLK_SLIDE_NONE, refusals[i].board);
        g_autoptr(GError) error = NULL;
        LlkPosition shuffled;

        g_assert_false(llk_shuffle(&board, &(LlkRandom){i}, &shuffled, NULL, &error));
        g_assert_error(error, LLK_DEAL_ERROR, (int)refusals[i].code);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/deal/every-rule-and-size", test_every_rule_and_size);
    g_test_add_func("/deal/shapes-and-stones", test_shapes_and_stones);
    g_test_add_func("/deal/mazes-and-chambers", test_mazes_and_chambers);
    g_test_add_func("/deal/gives-up-only-when-impossible", test_gives_up_only_when_impossible);
    g_test_add_func("/deal/a-third-special", test_a_third_special);
    g_test_add_func("/deal/traits-go-only-when-impossible", test_traits_go_only_when_impossible);
    g_test_add_func("/deal/sprinkling-keeps-the-proof", test_sprinkling_keeps_the_proof);
    g_test_add_func("/deal/refusals", test_refusals);
    g_test_add_func("/deal/default-types", test_default_types);
    g_test_add_func("/deal/few-twins-side-by-side", test_few_twins_side_by_side);
    g_test_add_func("/deal/like-a-uniform-board", test_like_a_uniform_board);
    g_test_add_func("/deal/seed-decides", test_seed_decides);
    g_test_add_func("/shuffle/end-games", test_shuffle_end_games);
    g_test_add_func("/shuffle/to-other-cells", test_shuffle_to_other_cells);
    g_test_add_func("/shuffle/refusals", test_shuffle_refusals);
    return g_test_run();
}
