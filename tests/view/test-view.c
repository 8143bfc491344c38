/* What the view works out with no display: the turned board. */
#include "core/deal.h"
#include "ui/board/turning.h"

/* On an even size, where no middle line belongs to one half. */
static void test_turned_board_plays_the_same(void)
{
    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++) {
        g_autoptr(GArray) proof = NULL;
        LlkPosition board;
        LlkOutcome outcome;

        llk_position_init(&board, 4, 6, slide, LLK_CELL_UNDEALT);
        g_assert_true(llk_deal(&board, 6, &(LlkRandom){slide}, &board, &proof, NULL));
        for (guint i = 0; i < proof->len; i++) {
            LlkPosition before = board;

            g_assert_cmpint(llk_move_play(&board, g_array_index(proof, LlkPair, i), &outcome), ==,
                            LLK_MOVE_LEGAL);

            LlkPosition after = board;

            llk_turn_position(&before);
            llk_turn_position(&after);
            llk_turn_outcome(&outcome, board.rows);
            g_assert_true(llk_spot_equal(llk_turn_spot_back(outcome.pair.first, board.rows),
                                         g_array_index(proof, LlkPair, i).first));
            g_assert_cmpint(llk_move_play(&before, outcome.pair, NULL), ==, LLK_MOVE_LEGAL);
            /* These two pack one axis first, so only their arrows turn with the board. */
            if (slide != LLK_SLIDE_OUTWARD && slide != LLK_SLIDE_INWARD)
                g_assert_true(llk_position_equal(&before, &after));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/view/turned-board-plays-the-same", test_turned_board_plays_the_same);
    return g_test_run();
}
