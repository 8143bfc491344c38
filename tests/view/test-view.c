/* What the view works out with no display: the turned board, steps of scrolling, and the lanes
 * of a track. */
#include "core/deal.h"
#include "game/race/setup.h"
#include "ui/board/turning.h"
#include "ui/kit/scroll-steps.h"
#include "ui/room/track-plan.h"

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

static int stroke(LlkScrollSteps *steps, int count, double delta, GdkScrollUnit unit)
{
    int total = 0;

    for (int i = 0; i < count; i++)
        total += llk_scroll_steps_add(steps, delta, unit, steps->time + 10);
    return total;
}

static void test_scrolling_counts_by_distance(void)
{
    LlkScrollSteps steps = {0};

    g_assert_cmpint(stroke(&steps, 1, 1, GDK_SCROLL_UNIT_WHEEL), ==, 1);
    g_assert_cmpint(stroke(&steps, 1, -3, GDK_SCROLL_UNIT_WHEEL), ==, -3);
    g_assert_cmpint(stroke(&steps, 9, 0.1, GDK_SCROLL_UNIT_WHEEL), ==, 0);
    g_assert_cmpint(stroke(&steps, 1, 0.1, GDK_SCROLL_UNIT_WHEEL), ==, 1);
    g_assert_cmpint(stroke(&steps, 20, 2, GDK_SCROLL_UNIT_SURFACE), ==, 0);
    g_assert_cmpint(stroke(&steps, 35, 2, GDK_SCROLL_UNIT_SURFACE), ==, 2);
}

static void test_a_new_stroke_starts_afresh(void)
{
    LlkScrollSteps steps = {0};

    g_assert_cmpint(stroke(&steps, 9, 0.1, GDK_SCROLL_UNIT_WHEEL), ==, 0);
    g_assert_cmpint(stroke(&steps, 1, -1, GDK_SCROLL_UNIT_WHEEL), ==, -1);
    g_assert_cmpint(stroke(&steps, 9, 0.1, GDK_SCROLL_UNIT_WHEEL), ==, 0);
    g_assert_cmpint(llk_scroll_steps_add(&steps, 0.2, GDK_SCROLL_UNIT_WHEEL, steps.time + 5000), ==,
                    0);
}

static void test_lanes_fit_and_never_overlap(void)
{
    LlkRandom random = {28};

    for (int round = 0; round < 4000; round++) {
        const int count = round % LLK_MAX_SEATS + 1;
        const int width = 240 + (int)llk_random_below(&random, 4000);
        const int height = llk_track_plan_least_height(count, width) +
                           (round % 3 == 0 ? 0 : (int)llk_random_below(&random, 2000));
        const LlkTrackPlan plan = llk_track_plan_make(count, width, height);

        g_assert_cmpint(plan.height, >=, 24);
        g_assert_cmpint(plan.width, >=, 8L * plan.height);
        g_assert_cmpint(plan.down, >, plan.height);
        g_assert_cmpint(plan.across, >, plan.width);
        for (int lane = 0; lane < count; lane++) {
            const graphene_point_t corner = llk_track_plan_locate(&plan, lane);

            g_assert_true(corner.x >= 0 && (int)corner.x + plan.width <= width);
            g_assert_true(corner.y >= 0 && (int)corner.y + plan.height <= height);
        }
    }
}

/* The sizes are what the header and the bar leave of 1920×1080 and of 1024×768. */
static void test_lanes_are_large_on_a_projector(void)
{
    g_assert_cmpint(llk_track_plan_make(2, 1910, 850).height, >=, 190);
    g_assert_cmpint(llk_track_plan_make(12, 1910, 850).rows, ==, 12);
    g_assert_cmpint(llk_track_plan_make(40, 1910, 850).height, >=, 52);
    g_assert_cmpint(llk_track_plan_make(40, 1014, 590).height, >=, 26);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/view/turned-board-plays-the-same", test_turned_board_plays_the_same);
    g_test_add_func("/view/scrolling-counts-by-distance", test_scrolling_counts_by_distance);
    g_test_add_func("/view/a-new-stroke-starts-afresh", test_a_new_stroke_starts_afresh);
    g_test_add_func("/view/lanes-fit-and-never-overlap", test_lanes_fit_and_never_overlap);
    g_test_add_func("/view/lanes-are-large-on-a-projector", test_lanes_are_large_on_a_projector);
    return g_test_run();
}
