#include "boards.h"
#include "naive.h"

#include "core/matches.h"
#include "core/move.h"

static void test_random_sequence(void)
{
    LlkRandom random = {0};

    g_assert_cmphex(llk_random_next(&random), ==, G_GUINT64_CONSTANT(0xe220a8397b1dcdaf));
    g_assert_cmphex(llk_random_next(&random), ==, G_GUINT64_CONSTANT(0x6e789e6aa1b965f4));
    g_assert_cmpint(llk_random_below(&random, 1000), ==, 26);
}

static void test_position_counts(void)
{
    const LlkPosition board = board_from_text(LLK_SLIDE_NONE, "12.X/21.X/33..");
    const LlkPosition layout = board_from_text(LLK_SLIDE_NONE, "?X?");

    g_assert_cmpint(llk_position_count_tiles(&board), ==, 6);
    g_assert_cmpint(llk_position_count_types(&board), ==, 3);
    g_assert_cmpint(llk_position_get(&board, (LlkSpot){-1, 99}), ==, LLK_CELL_EMPTY);
    g_assert_false(llk_position_is_layout(&board));
    g_assert_true(llk_position_is_layout(&layout));
}

static void assert_path_is(const LlkPosition *board, LlkPair pair, const LlkPath *path,
                           NaiveLine best)
{
    int blockers = 0;

    g_assert_cmpint(path->n_points - 2, ==, best.turns);
    g_assert_cmpint(llk_path_length(path), ==, best.length);
    g_assert_true(llk_spot_equal(path->points[0], pair.first));
    g_assert_true(llk_spot_equal(llk_path_spot(path, best.length), pair.second));
    for (int i = 1; i < path->n_points; i++)
        g_assert_true((path->points[i].row == path->points[i - 1].row) !=
                      (path->points[i].column == path->points[i - 1].column));
    for (int i = 1; i < best.length; i++) {
        const LlkSpot spot = llk_path_spot(path, i);

        g_assert_true(spot.row >= 0 && spot.row <= board->rows + 1);
        g_assert_true(spot.column >= 0 && spot.column <= board->columns + 1);
        blockers += llk_position_get(board, spot) != LLK_CELL_EMPTY;
    }
    g_assert_cmpint(blockers, ==, best.blockers);
}

static LlkSpot pick_spot(const LlkPosition *board, LlkRandom *random)
{
    return llk_position_spot(board, llk_random_below(random, llk_position_size(board)));
}

static void test_paths(void)
{
    LlkRandom random = {1};
    int by_turns[3] = {0};

    for (int i = 0; i < 30000; i++) {
        const Shape shape = shape_at_random(&random, i % 50 == 0 ? LLK_MAX_SIDE : 8);
        const LlkPosition board = layout_at_random(&random, shape);
        const LlkSpot first = pick_spot(&board, &random);
        const LlkPair pair = {first, pick_spot(&board, &random)};
        NaiveLine best;
        LlkPath path;

        if (llk_spot_equal(pair.first, pair.second))
            continue;

        g_assert_true(naive_line(&board, pair, LLK_MAX_CELLS, &best));
        g_assert_cmpint(llk_path_find_least_blocked(&board, pair, &path), ==, best.blockers);
        assert_path_is(&board, pair, &path, best);

        g_assert_cmpint(llk_path_find(&board, pair, NULL), ==, best.blockers == 0);
        g_assert_cmpint(llk_path_find(&board, pair, &path), ==, best.blockers == 0);
        if (best.blockers == 0) {
            assert_path_is(&board, pair, &path, best);
            by_turns[best.turns]++;
        }
    }
    for (int turns = 0; turns <= 2; turns++)
        g_assert_cmpint(by_turns[turns], >, 1000);
}

static void test_slide_examples(void)
{
    static const char *const examples[LLK_N_SLIDES][2] = {
        {"none", "1.2.3/.4.X5/6..1./.23../4.5.6"},
        {"down", "...../...X./1.2.3/643.5/42516"},
        {"up", "142.3/623X5/4.516/...../....."},
        {"left", "123../4..X5/61.../23.../456.."},
        {"right", "..123/..4X5/...61/...23/..456"},
        {"apart-vertical", "142.3/6..X5/...1./..3../425.6"},
        {"together-vertical", "...../1..X3/64215/423.6/..5.."},
        {"apart-horizontal", "12..3/4..X5/6...1/23.../45..6"},
        {"together-horizontal", ".123./..4X5/..61./.23../.456."},
        {"shear-horizontal", "123../4..X5/61.../...23/..456"},
        {"shear-vertical", "....3/...X5/1.216/643../425.."},
        {"outward", "142.3/6..X5/....1/3..../425.6"},
        {"inward", "...../..1X3/64215/4236./..5.."},
    };

    for (int i = 0; i < LLK_N_SLIDES; i++) {
        g_autofree char *shouted = g_ascii_strup(examples[i][0], -1);
        LlkSlide slide = LLK_SLIDE_NONE;

        g_assert_true(llk_slide_parse(shouted, &slide));
        g_assert_cmpstr(llk_slide_name(slide), ==, examples[i][0]);

        const LlkPosition expected = board_from_text(slide, examples[i][1]);
        LlkPosition settled = board_from_text(slide, examples[0][1]);
        LlkPosition naive = settled;

        llk_slide_settle(&settled, NULL);
        naive_settle(&naive);
        g_assert_true(llk_position_equal(&settled, &expected));
        g_assert_true(llk_position_equal(&naive, &expected));
    }
    g_assert_false(llk_slide_parse("sideways", &(LlkSlide){0}));
}

/* Tiles that are near each other differ, so a shift that mixes two up shows. */
static void number_tiles(LlkPosition *board)
{
    for (int i = 0; i < llk_position_size(board); i++)
        if (llk_cell_is_tile(llk_position_get(board, llk_position_spot(board, i))))
            llk_position_set(board, llk_position_spot(board, i), (LlkCell)(i % 103 + 1));
}

static void assert_shifts_lead(const LlkPosition *from, const LlkShifts *shifts,
                               const LlkPosition *to)
{
    LlkPosition shifted = *from;

    for (int i = 0; i < shifts->count; i++) {
        g_assert_false(llk_spot_equal(shifts->items[i].from, shifts->items[i].to));
        g_assert_true(llk_cell_is_tile(llk_position_get(&shifted, shifts->items[i].from)));
        llk_position_set(&shifted, shifts->items[i].from, LLK_CELL_EMPTY);
    }
    for (int i = 0; i < shifts->count; i++) {
        g_assert_cmpint(llk_position_get(&shifted, shifts->items[i].to), ==, LLK_CELL_EMPTY);
        llk_position_set(&shifted, shifts->items[i].to,
                         llk_position_get(from, shifts->items[i].from));
    }
    g_assert_true(llk_position_equal(&shifted, to));
}

static void test_slides(void)
{
    LlkRandom random = {2};
    LlkShifts shifts;
    LlkField field;

    for (int i = 0; i < 5000; i++) {
        const Shape shape = shape_at_random(&random, i % 20 == 0 ? LLK_MAX_SIDE : 10);
        LlkPosition board = layout_at_random(&random, shape);

        number_tiles(&board);

        LlkPosition expected = board;
        LlkPosition settled = board;
        naive_settle(&expected);
        llk_slide_settle(&settled, &shifts);
        g_assert_true(llk_position_equal(&settled, &expected));
        assert_shifts_lead(&board, &shifts, &expected);

        llk_field_init(&field, &board);
        llk_field_settle(&field);
        llk_field_to_position(&field, &settled);
        g_assert_true(llk_position_equal(&settled, &expected));
    }
}

static void test_refused_moves(void)
{
    static const struct {
        LlkPair pair;
        LlkMoveResult result;
    } moves[] = {
        {{{1, 1}, {1, 3}}, LLK_MOVE_NOT_A_TILE},      {{{1, 3}, {2, 3}}, LLK_MOVE_NOT_A_TILE},
        {{{1, 1}, {-5, 900}}, LLK_MOVE_NOT_A_TILE},   {{{1, 1}, {1, 1}}, LLK_MOVE_SAME_TILE},
        {{{1, 1}, {1, 2}}, LLK_MOVE_DIFFERENT_TYPES}, {{{1, 1}, {2, 2}}, LLK_MOVE_NO_PATH},
    };
    const LlkPosition board = board_from_text(LLK_SLIDE_NONE, "12X/21X");

    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        LlkPosition played = board;

        g_assert_cmpint(llk_move_play(&played, moves[i].pair, NULL), ==, moves[i].result);
        g_assert_true(llk_position_equal(&played, &board));
    }
}

static void assert_pages_list(const LlkPosition *board, const LlkField *field,
                              const GArray *expected)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    LlkMatchPage page;
    int number = 0;

    do {
        llk_matches_list(field, number++, &page);
        for (int i = 0; i < page.count; i++) {
            const LlkTile a = MIN(page.matches[i].first, page.matches[i].second);
            const LlkTile b = llk_match_other(page.matches[i], a);

            g_assert_cmpint(field->type[a], ==, field->type[b]);
            g_assert_true(!field->is_removed[a] && !field->is_removed[b]);
            g_assert_true(llk_path_find(
                board, (LlkPair){llk_field_spot(field, a), llk_field_spot(field, b)}, NULL));
            g_assert_true(g_hash_table_add(listed, GINT_TO_POINTER(a * LLK_MAX_CELLS + b)));
        }
    } while (page.count == LLK_MATCHES_PER_PAGE);
    g_assert_cmpuint(g_hash_table_size(listed), ==, expected->len);
}

/* Plays the public rules, the searches' field and the naive rules side by side. */
static void play_side_by_side(LlkPosition board, int turns, LlkRandom *random)
{
    const LlkPosition start = board;
    LlkPosition other;
    LlkOutcome outcome;
    LlkField field;

    llk_field_init(&field, &board);

    LlkTrail trail = llk_field_new_trail(&field);
    for (int turn = 0; turn < turns; turn++) {
        g_autoptr(GArray) expected = naive_moves(&board);
        g_autoptr(GArray) moves = llk_move_list(&board);

        g_assert_cmpmem(moves->data, moves->len * sizeof(LlkPair), expected->data,
                        expected->len * sizeof(LlkPair));
        g_assert_cmpint(llk_move_exists(&board), ==, expected->len > 0);
        assert_pages_list(&board, &field, expected);
        if (moves->len == 0)
            break;

        const LlkPair pair =
            g_array_index(moves, LlkPair, llk_random_below(random, (int)moves->len));
        const LlkMatch match = {field.tile_at[pair.first.row][pair.first.column],
                                field.tile_at[pair.second.row][pair.second.column]};

        other = board;
        g_assert_true(naive_play(&other, pair));
        g_assert_cmpint(llk_move_play(&board, pair, &outcome), ==, LLK_MOVE_LEGAL);
        g_assert_cmpint(outcome.type, ==, field.type[match.first]);
        g_assert_true(llk_position_equal(&board, &other));

        llk_field_play(&field, match, &trail);
        llk_field_to_position(&field, &other);
        g_assert_true(llk_position_equal(&board, &other));
    }
    llk_field_rewind(&field, &trail, 0);
    llk_field_to_position(&field, &other);
    g_assert_true(llk_position_equal(&start, &other));
    g_free(trail.prints);
}

static void test_games(void)
{
    LlkRandom random = {3};

    for (int i = 0; i < 1000; i++)
        play_side_by_side(board_at_random(&random, shape_at_random(&random, 9), 1 + i % 8),
                          LLK_MAX_CELLS, &random);
}

static void test_games_with_special_tiles(void)
{
    LlkRandom random = {5};

    for (int i = 0; i < 1500; i++) {
        LlkPosition board = board_at_random(&random, shape_at_random(&random, 9), 1 + i % 5);

        give_traits_at_random(&board, 10 + i % 6 * 10, &random);
        play_side_by_side(board, LLK_MAX_CELLS, &random);
    }
}

static void test_freeing(void)
{
    static const struct {
        const char *before;
        LlkSlide slide;
        LlkPair pair;
        int freed;
        const char *after;
    } examples[] = {
        /* A shared corner is not enough, and neither is the line passing by. */
        {"1..12i/3c4i4i.2i", LLK_SLIDE_NONE, {{1, 1}, {1, 4}}, 2, "....2/34i4i.2i"},
        {"1k12p/3k32p", LLK_SLIDE_NONE, {{1, 1}, {1, 2}}, 0, "..2p/3k32p"},
        {"1k1k2p/33i2p", LLK_SLIDE_NONE, {{1, 1}, {1, 2}}, 3, "..2/332"},
        /* What lands on the place of a removed tile stays as it was. */
        {"3c2/2i3/11", LLK_SLIDE_DOWN, {{3, 1}, {3, 2}}, 1, "../3c2/23"},
        {"1122f3k3p", LLK_SLIDE_LEFT, {{1, 1}, {1, 2}}, 0, "22f3k3p.."},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
        LlkPosition board = board_from_text(examples[i].slide, examples[i].before);
        const LlkPosition after = board_from_text(examples[i].slide, examples[i].after);
        LlkOutcome outcome;

        g_assert_cmpint(llk_move_play(&board, examples[i].pair, &outcome), ==, LLK_MOVE_LEGAL);
        g_assert_true(llk_position_equal(&board, &after));
        g_assert_cmpint(outcome.freed.count, ==, examples[i].freed);
    }
    for (const char *letter = "icp"; *letter != '\0'; letter++) {
        g_autofree char *text = g_strdup_printf("11%c2k2", *letter);
        LlkPosition board = board_from_text(LLK_SLIDE_NONE, text);

        g_assert_cmpint(llk_move_play(&board, (LlkPair){{1, 1}, {1, 2}}, NULL), ==, LLK_MOVE_HELD);
    }
}

static void test_largest_boards(void)
{
    LlkRandom random = {4};

    for (int i = 0; i < 3 * LLK_N_SLIDES; i++) {
        const Shape shape = {LLK_MAX_SIDE, LLK_MAX_SIDE, (LlkSlide)(i % LLK_N_SLIDES), i % 2 * 10,
                             i % 3 * 30};

        play_side_by_side(board_at_random(&random, shape, i % 4 == 0 ? 2 : 30), 2, &random);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/random/sequence", test_random_sequence);
    g_test_add_func("/position/counts", test_position_counts);
    g_test_add_func("/path/against-naive", test_paths);
    g_test_add_func("/slide/examples", test_slide_examples);
    g_test_add_func("/slide/against-naive", test_slides);
    g_test_add_func("/move/refused", test_refused_moves);
    g_test_add_func("/move/games-against-naive", test_games);
    g_test_add_func("/move/special-tiles-against-naive", test_games_with_special_tiles);
    g_test_add_func("/move/freeing", test_freeing);
    g_test_add_func("/move/largest-boards", test_largest_boards);
    return g_test_run();
}
