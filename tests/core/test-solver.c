#include "boards.h"
#include "naive.h"

#include "core/deal.h"
#include "core/move.h"
#include "core/search.h"

static LlkVerdict solve_and_check(const LlkPosition *board, LlkBudget budget)
{
    g_autoptr(GArray) solution = NULL;
    const LlkVerdict verdict = llk_solve(board, budget, &solution);

    if (verdict == LLK_VERDICT_WINNABLE)
        g_assert_true(naive_clears(board, solution));
    else
        g_assert_null(solution);
    return verdict;
}

static void test_examples(void)
{
    static const struct {
        LlkSlide slide;
        const char *board;
        const char *legal;
        const char *winning;
    } examples[] = {
        {LLK_SLIDE_NONE, "12/21", "", ""},
        {LLK_SLIDE_DOWN, "2453/5643/1261", "1,4 2,4; 3,1 3,4", ""},
        {LLK_SLIDE_NONE, "2453/5643/1261", "1,4 2,4; 3,1 3,4", "1,4 2,4; 3,1 3,4"},
        {LLK_SLIDE_NONE, "1232/4554/6361", "1,2 1,4; 2,2 2,3; 3,1 3,3",
         "1,2 1,4; 2,2 2,3; 3,1 3,3"},
        {LLK_SLIDE_NONE, "XXXXX/X1X.X/XXX.X/X1XXX/XXXXX", "", ""},
        {LLK_SLIDE_NONE, "2132/2313/1231", "1,1 1,4; 1,1 2,1; 3,1 3,4", "1,1 1,4; 3,1 3,4"},
        {LLK_SLIDE_NONE, "111", "1,1 1,2; 1,1 1,3; 1,2 1,3", ""},
        {LLK_SLIDE_DOWN, "3c2/2i3/11", "3,1 3,2", ""},
        {LLK_SLIDE_NONE, "11.2i2", "1,1 1,2", ""},
        {LLK_SLIDE_NONE, "2p1k/2p1", "1,2 2,2", "1,2 2,2"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
        const LlkPosition board = board_from_text(examples[i].slide, examples[i].board);
        g_autoptr(GArray) legal = llk_move_list(&board);
        g_autoptr(GArray) winning = g_array_new(FALSE, FALSE, sizeof(LlkPair));

        for (guint k = 0; k < legal->len; k++) {
            const LlkPair pair = g_array_index(legal, LlkPair, k);
            LlkPosition next = board;

            g_assert_cmpint(llk_move_play(&next, pair, NULL), ==, LLK_MOVE_LEGAL);
            if (solve_and_check(&next, budget_without_end()) == LLK_VERDICT_WINNABLE)
                g_array_append_val(winning, pair);
        }

        g_autofree char *legal_text = pairs_to_text(legal);
        g_autofree char *winning_text = pairs_to_text(winning);
        g_assert_cmpstr(legal_text, ==, examples[i].legal);
        g_assert_cmpstr(winning_text, ==, examples[i].winning);
        g_assert_cmpint(solve_and_check(&board, budget_without_end()), ==,
                        winning->len > 0 ? LLK_VERDICT_WINNABLE : LLK_VERDICT_UNWINNABLE);
    }
}

/* On its own, for the repair finds most wins first and would hide a search that misses them. The
 * meter stops it at ever later points, where it must not take giving up for a proof. */
static LlkVerdict search_alone(const LlkPosition *board, LlkVerdict (*run)(LlkSearch *))
{
    LlkVerdict verdict = LLK_VERDICT_UNKNOWN;
    LlkRandom random = {0};
    LlkMeter meter = {0};
    LlkField field;

    llk_field_init(&field, board);

    g_autoptr(LlkSearch) search = llk_search_new(&field, &meter, &random);
    for (gint64 work = 8; verdict == LLK_VERDICT_UNKNOWN; work += work / 4) {
        meter.limit = meter.work + work;
        verdict = run(search);
    }
    if (verdict == LLK_VERDICT_WINNABLE) {
        g_autoptr(GArray) solution = llk_field_spell_out(&field, &search->plan);

        g_assert_true(naive_clears(board, solution));
    }
    return verdict;
}

static void test_against_exhaustive_search(gconstpointer percent_special)
{
    int verdicts[LLK_N_SLIDES][3] = {0};
    LlkRandom random = {1};

    for (int i = 0; i < 10000; i++) {
        const LlkSlide slide = i % 4 == 0 ? LLK_SLIDE_NONE : (LlkSlide)(i % LLK_N_SLIDES);
        const Shape shape = {3 + i % 3, 4 + i / 3 % 2, slide, i % 5 * 6, i % 7 * 2};
        LlkPosition board = board_at_random(&random, shape, 3 + llk_random_below(&random, 8));

        if (percent_special != NULL)
            give_traits_at_random(&board, GPOINTER_TO_INT(percent_special), &random);

        const LlkVerdict expected = naive_solve(&board, budget_without_end());

        g_assert_cmpint(solve_and_check(&board, budget_without_end()), ==, expected);
        g_assert_cmpint(search_alone(&board, llk_search_sliding), ==, expected);
        if (slide == LLK_SLIDE_NONE)
            g_assert_cmpint(search_alone(&board, llk_search_still), ==, expected);
        verdicts[slide][expected]++;
    }
    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++) {
        g_assert_cmpint(verdicts[slide][LLK_VERDICT_WINNABLE], >, 50);
        g_assert_cmpint(verdicts[slide][LLK_VERDICT_UNWINNABLE], >, 50);
    }
}

/* The sliding search needs no bans, promises or test for hope, so it can check those on boards
 * beyond the naive search's reach. */
static void test_pruning_on_larger_boards(gconstpointer percent_special)
{
    LlkRandom random = {2};
    int verdicts[3] = {0};

    for (int i = 0; i < 1500; i++) {
        const Shape shape = {6, 7, LLK_SLIDE_NONE, i % 3 * 7, 0};
        LlkPosition board = board_at_random(&random, shape, 9 + i % 6);

        if (percent_special != NULL)
            give_traits_at_random(&board, GPOINTER_TO_INT(percent_special), &random);

        const LlkVerdict expected = search_alone(&board, llk_search_sliding);

        g_assert_cmpint(search_alone(&board, llk_search_still), ==, expected);
        verdicts[expected]++;
    }
    g_assert_cmpint(verdicts[LLK_VERDICT_WINNABLE], >, 300);
    g_assert_cmpint(verdicts[LLK_VERDICT_UNWINNABLE], >, 300);
}

static void test_budget(void)
{
    const LlkPosition cleared = board_from_text(LLK_SLIDE_NONE, ".X");
    LlkRandom random = {3};

    g_assert_cmpint(solve_and_check(&cleared, budget_of_questions(&(int){0})), ==,
                    LLK_VERDICT_WINNABLE);
    for (int i = 0; i < 2 * LLK_N_SLIDES; i++) {
        const Shape shape = {24, 36, (LlkSlide)(i % LLK_N_SLIDES), 0, 0};
        const LlkPosition board = board_at_random(&random, shape, LLK_N_TYPES);
        int questions = i % 2;

        g_assert_cmpint(solve_and_check(&board, budget_of_questions(&questions)), ==,
                        LLK_VERDICT_UNKNOWN);
        g_assert_cmpint(questions, ==, -1);
    }
}

static void test_dead_ends_are_exact_and_bounded(void)
{
    guint64 key[200] = {0};
    const guint64 capacity = LLK_DEAD_ENDS_MAX_BYTES / sizeof key;
    LlkDeadEnds *set = llk_dead_ends_new(G_N_ELEMENTS(key));
    guint64 *last = &key[G_N_ELEMENTS(key) - 1];
    guint64 remembered = 0;

    for (*last = 0; *last < 3 * capacity; *last += 2) {
        llk_dead_ends_add(set, key);
        g_assert_true(llk_dead_ends_contain(set, key));
    }
    for (*last = 0; *last < 3 * capacity; *last += 1) {
        const gboolean is_contained = llk_dead_ends_contain(set, key);

        g_assert_false(is_contained && *last % 2 != 0);
        remembered += is_contained != FALSE;
    }
    g_assert_cmpuint(remembered, >, capacity / 4);
    g_assert_cmpuint(remembered, <=, capacity);
    llk_dead_ends_free(set);
}

typedef struct {
    LlkPosition known;
    GArray *solution;
    GArray *moves;
    LlkPosition position;
} Game;

static void game_clear(Game *game)
{
    g_array_unref(game->solution);
    g_array_unref(game->moves);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_clear)

static Game game_deal(Shape shape, int types, int percent_special, LlkRandom *random)
{
    Game game = {.moves = g_array_new(FALSE, FALSE, sizeof(LlkPair))};
    LlkPosition layout;

    do {
        layout = layout_at_random(random, shape);
        if (percent_special > 0)
            give_traits_at_random(&layout, percent_special, random);
    } while (!llk_deal(&layout, types, random, &game.known, &game.solution, NULL));
    game.position = game.known;
    return game;
}

static void game_play(Game *game, LlkPair pair)
{
    g_assert_cmpint(llk_move_play(&game->position, pair, NULL), ==, LLK_MOVE_LEGAL);
    g_array_append_val(game->moves, pair);
}

static gboolean game_play_at_random(Game *game, LlkRandom *random)
{
    g_autoptr(GArray) legal = llk_move_list(&game->position);

    if (legal->len > 0)
        game_play(game, g_array_index(legal, LlkPair, llk_random_below(random, (int)legal->len)));
    return legal->len > 0;
}

static LlkVerdict game_follow(Game *game, LlkBudget budget)
{
    GArray *solution = NULL;
    const LlkVerdict verdict =
        llk_solve_following(&game->known, game->solution, game->moves, budget, &solution);

    if (verdict == LLK_VERDICT_WINNABLE) {
        g_assert_true(naive_clears(&game->position, solution));
        g_array_unref(game->solution);
        game->solution = solution;
        game->known = game->position;
        g_array_set_size(game->moves, 0);
    }
    return verdict;
}

static void test_following_a_prefix_needs_no_budget(void)
{
    LlkRandom random = {4};

    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++) {
        g_auto(Game) game = game_deal((Shape){12, 20, slide, 5, 0}, 60, 0, &random);

        for (guint count = 0; game.solution->len > 0; count = 2 * count + 1) {
            for (guint i = 0; i < MIN(count, game.solution->len); i++) {
                const LlkPair pair = g_array_index(game.solution, LlkPair, i);

                game_play(&game, i % 2 == 0 ? pair : (LlkPair){pair.second, pair.first});
            }
            g_assert_cmpint(game_follow(&game, budget_of_questions(&(int){0})), ==,
                            LLK_VERDICT_WINNABLE);
        }
    }
}

static void test_following_against_exhaustive_search(gconstpointer percent_special)
{
    LlkRandom random = {5};
    int losses = 0;

    for (int i = 0; i < 60 * LLK_N_SLIDES; i++) {
        const Shape shape = {4, 5, (LlkSlide)(i % LLK_N_SLIDES), i % 2 * 15, 0};
        g_auto(Game) game = game_deal(shape, 5, GPOINTER_TO_INT(percent_special), &random);

        while (game_play_at_random(&game, &random)) {
            if (llk_random_below(&random, 2) == 0)
                continue;

            const LlkVerdict expected = naive_solve(&game.position, budget_without_end());
            g_assert_cmpint(game_follow(&game, budget_without_end()), ==, expected);
            losses += expected == LLK_VERDICT_UNWINNABLE;
        }
    }
    g_assert_cmpint(losses, >, 50);
}

static void test_following_on_the_largest_boards(void)
{
    LlkRandom random = {6};

    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++) {
        g_auto(Game) game =
            game_deal((Shape){40, 40, slide, 0, 0}, 20 + 2 * (int)slide, 0, &random);

        for (int turn = 0; turn < 3; turn++) {
            for (int i = 0; i <= 10 * turn; i++)
                g_assert_true(game_play_at_random(&game, &random));
            g_assert_cmpint(game_follow(&game, budget_of_questions(&(int){2000})), ==,
                            LLK_VERDICT_WINNABLE);
        }
    }
}

static void test_following_distrusts_the_known_solution(void)
{
    const LlkPosition board = board_from_text(LLK_SLIDE_NONE, "12/21");
    const LlkPair claimed[] = {{{1, 1}, {2, 2}}, {{1, 2}, {2, 1}}};
    g_autoptr(GArray) solution = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LlkPair));

    g_array_append_vals(solution, claimed, G_N_ELEMENTS(claimed));
    g_assert_cmpint(llk_solve_following(&board, solution, moves, budget_without_end(), NULL), ==,
                    LLK_VERDICT_UNWINNABLE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solver/examples", test_examples);
    g_test_add_data_func("/solver/against-exhaustive-search", NULL, test_against_exhaustive_search);
    g_test_add_data_func("/solver/special-tiles-against-exhaustive-search", GINT_TO_POINTER(30),
                         test_against_exhaustive_search);
    g_test_add_data_func("/solver/pruning-on-larger-boards", NULL, test_pruning_on_larger_boards);
    g_test_add_data_func("/solver/pruning-among-special-tiles", GINT_TO_POINTER(15),
                         test_pruning_on_larger_boards);
    g_test_add_func("/solver/budget", test_budget);
    g_test_add_func("/solver/dead-ends", test_dead_ends_are_exact_and_bounded);
    g_test_add_func("/following/prefix", test_following_a_prefix_needs_no_budget);
    g_test_add_data_func("/following/against-exhaustive-search", NULL,
                         test_following_against_exhaustive_search);
    g_test_add_data_func("/following/special-tiles", GINT_TO_POINTER(30),
                         test_following_against_exhaustive_search);
    g_test_add_func("/following/largest-boards", test_following_on_the_largest_boards);
    g_test_add_func("/following/distrust", test_following_distrusts_the_known_solution);
    return g_test_run();
}
