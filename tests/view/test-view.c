/* What the view works out with no display: the turned board, and the choice of renderer. */
#include <glib/gstdio.h>

#include "core/deal.h"
#include "ui/board/turning.h"
#include "ui/renderer.h"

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

static void test_gpu_devices(void)
{
    static const struct {
        const char *device;
        gboolean lacks_gpu;
    } cases[] = {
        {"null", TRUE},     {"dri/card0", TRUE}, {"dri/renderD128", FALSE},
        {"nvidia0", FALSE}, {"dxg", FALSE},
    };
    g_autofree char *folder = g_dir_make_tmp("lianliankan-test-XXXXXX", NULL);
    g_autofree char *dri = g_build_filename(folder, "dri", NULL);

    g_assert_true(llk_devices_lack_gpu(folder));
    g_assert_no_errno(g_mkdir(dri, 0700));
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_build_filename(folder, cases[i].device, NULL);

        g_assert_true(g_file_set_contents(path, "", 0, NULL));
        g_assert_cmpint(llk_devices_lack_gpu(folder), ==, cases[i].lacks_gpu);
        g_assert_no_errno(g_remove(path));
    }
    g_assert_no_errno(g_remove(dri));
    g_assert_no_errno(g_remove(folder));
    /* When in doubt, GTK decides. */
    g_assert_false(llk_devices_lack_gpu(folder));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/view/turned-board-plays-the-same", test_turned_board_plays_the_same);
    g_test_add_func("/view/gpu-devices", test_gpu_devices);
    return g_test_run();
}
