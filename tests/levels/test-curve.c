/* A small, seeded run of the simulation. It fails when a change to a level or to the dealer has
 * left the Journey's times behind. Its times are simulated; no clock is read. */

#include "curve.h"

#define DEALS 25
#define CLASSIC_DEALS 100
#define EASY_SECONDS 75

static void test_model_is_calibrated(void)
{
    g_autoptr(Sample) classic = sample_new_classic(CLASSIC_DEALS);
    g_assert_cmpfloat(sample_percentile(classic, 50), >=, 130);
    g_assert_cmpfloat(sample_percentile(classic, 50), <=, 170);
}

static void test_level_is_fair(gconstpointer data)
{
    const LlkLevel *level = data;
    g_autoptr(Sample) sample = sample_new(&level->layout, level->types, DEALS);
    g_assert_cmpfloat(sample_share_within(sample, PACE_ORDINARY, level->time_limit), >=, 0.9);
    g_assert_cmpfloat(sample_share_within(sample, PACE_QUICK, level->three_star_seconds), >=, 0.5);

    /* Three stars take speed, except on the first level, whose few seconds are rounded far up. */
    if (level->number > 1)
        g_assert_cmpfloat(sample_share_within(sample, PACE_RELAXED, level->three_star_seconds), <,
                          0.5);

    if (curve_is_introduction(level)) {
        g_assert_cmpfloat(sample_percentile(sample, 50), <=, EASY_SECONDS);
        g_assert_cmpfloat(sample_share_within(sample, PACE_RELAXED, level->time_limit), >=, 0.9);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/curve/model-is-calibrated", test_model_is_calibrated);
    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        g_autofree char *path = g_strdup_printf("/curve/%d-%s/is-fair", number, level->id);
        g_test_add_data_func(path, level, test_level_is_fair);
    }
    return g_test_run();
}
