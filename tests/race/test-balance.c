/* A seeded sample of what the simulate-races target measures in full. */

#include "series.h"

#define RACES 60
#define RIVALS 3

/* One player's sample is too small for the target, so the three are taken together. */
static void test_matched(void)
{
    const int paces[] = {70, 100, 150};
    double total = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(paces); i++) {
        const double wins =
            series_play(&(Series){paces[i], RIVALS, LLK_STRENGTH_MATCHED, TRUE}, RACES);

        g_assert_cmpfloat_with_epsilon(wins, 50, 20);
        total += wins;
    }
    g_assert_cmpfloat_with_epsilon(total / G_N_ELEMENTS(paces), 50, 10);
}

static void test_faster_wins(void)
{
    g_assert_cmpfloat(series_play(&(Series){70, RIVALS, LLK_STRENGTH_ORDINARY, TRUE}, RACES), >=,
                      75);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/balance/matched", test_matched);
    g_test_add_func("/balance/faster-wins", test_faster_wins);
    return g_test_run();
}
