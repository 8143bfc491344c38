/* A small, seeded run of the simulation. It fails when a change to a level or to the dealer has
 * left the Journey's times behind. Its times are simulated; no clock is read. */

#include "core/player.h"
#include "curve.h"

#define DEALS 25
#define CLASSIC_DEALS 100
#define EASY_SECONDS 75
#define STUCK_DEALS 50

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

/* Such a shuffle rescues the player, but takes the point out of the level. */
static void test_special_tiles_seldom_drop(void)
{
    double total = 0;
    int levels = 0;
    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        if (!llk_position_has_traits(&level->layout))
            continue;
        g_autoptr(Sample) sample = sample_new(&level->layout, level->types, STUCK_DEALS);
        if (sample->share_dropping_traits > 0.1)
            g_test_fail_printf("%s drops its special tiles too often", level->id);
        total += sample->share_dropping_traits;
        levels++;
    }
    g_assert_cmpfloat(total / levels, <, 0.01);
}

static void test_held_tiles_take_less_looking(void)
{
    const LlkTrait traits[] = {LLK_TRAIT_CLOUD, LLK_TRAIT_ICE, LLK_TRAIT_NONE};
    double before = 0;
    LlkPosition board;

    /* The first two are the only pair. */
    llk_position_init(&board, 1, 3, LLK_SLIDE_NONE, 1);
    llk_position_set(&board, (LlkSpot){1, 3}, 2);
    for (gsize i = 0; i < G_N_ELEMENTS(traits); i++) {
        llk_position_set_trait(&board, (LlkSpot){1, 3}, traits[i]);
        g_assert_cmpfloat(llk_player_mean_search_seconds(&board), >, before);
        before = llk_player_mean_search_seconds(&board);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/curve/model-is-calibrated", test_model_is_calibrated);
    g_test_add_func("/curve/held-tiles-take-less-looking", test_held_tiles_take_less_looking);
    g_test_add_func("/curve/special-tiles-seldom-drop", test_special_tiles_seldom_drop);
    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        g_autofree char *path = g_strdup_printf("/curve/%d-%s/is-fair", number, level->id);
        g_test_add_data_func(path, level, test_level_is_fair);
    }
    return g_test_run();
}
