/* What the Journey promises as a whole: something new often, and no level that drags. */

#include "core/score.h"
#include "curve.h"

#define LONGEST_WAIT 4
#define STEADY_SECONDS_PER_PAIR 5

/* A first of its own, or ideas that no earlier level has all at once. */
static gboolean is_new(const LlkLevel *level)
{
    const guint ideas = curve_get_ideas(level);
    for (int number = 1; number < level->number; number++) {
        if ((curve_get_ideas(llk_levels_get(number)) & ideas) == ideas)
            return curve_count_firsts(level) > 0;
    }
    return TRUE;
}

static void test_news_comes_often_and_is_true(void)
{
    int last = 0;
    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        g_assert_cmpint(number - last, <=, LONGEST_WAIT);
        if (level->news == NULL)
            continue;
        if (!is_new(level) || level->tip == NULL)
            g_test_fail_printf("%s has news, but nothing new or no tip", level->id);
        last = number;
    }
}

static void test_every_idea_comes_singly_as_news(void)
{
    const int special_tiles = 4;
    int firsts = 0;
    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        if (curve_count_firsts(level) > (level->news != NULL))
            g_test_fail_printf("%s brings in an idea unannounced, or two", level->id);
        firsts += curve_count_firsts(level);
    }
    /* Stones, and each rule that slides. */
    g_assert_cmpint(firsts, ==, special_tiles + 1 + (LLK_N_SLIDES - 1));
}

static void test_special_tiles_come_early_and_stay(void)
{
    int in_chapter = 0;
    int in_all = 0;
    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        in_chapter += llk_position_has_traits(&level->layout);
        in_all += llk_position_has_traits(&level->layout);
        if (number == 5)
            g_assert_cmpint(in_all, >, 0);
        if (llk_level_ends_chapter(level)) {
            g_assert_cmpint(in_chapter, >=, 4);
            in_chapter = 0;
        }
    }
    g_assert_cmpint(in_all, >=, 30);
}

static int compare_ints(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

static void test_levels_are_short(void)
{
    g_autoptr(GArray) limits = g_array_new(FALSE, FALSE, sizeof(int));
    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        const int firecrackers = llk_position_count_trait(&level->layout, LLK_TRAIT_FIRECRACKER);
        if (number < llk_levels_count() &&
            level->time_limit + LLK_SECONDS_PER_FIRECRACKER * firecrackers > 6 * 60)
            g_test_fail_printf("%s can allow more than six minutes", level->id);
        g_array_append_val(limits, level->time_limit);
    }
    g_array_sort(limits, compare_ints);
    g_assert_cmpint(ABS(g_array_index(limits, int, limits->len / 2) - 3 * 60), <=, 30);
}

static void test_a_steady_hand_is_enough(void)
{
    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);
        const int steady = STEADY_SECONDS_PER_PAIR * llk_position_count_tiles(&level->layout) / 2;
        const int to_spare = llk_level_get_chapter(level) == 1 ? steady / 3 : 0;
        g_assert_cmpint(steady + to_spare, <=, level->time_limit);
    }
}

/* As src/game/race/options.c picks them. */
static void test_races_have_shapes(void)
{
    int shapes = 0;
    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkPosition *layout = &llk_levels_get(number)->layout;
        const int tiles = llk_position_count_tiles(layout);
        shapes +=
            tiles >= 60 && tiles <= 110 && 5 * llk_position_count(layout, LLK_CELL_STONE) <= tiles;
    }
    g_assert_cmpint(shapes, >=, 12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/variety/news", test_news_comes_often_and_is_true);
    g_test_add_func("/variety/ideas-come-singly", test_every_idea_comes_singly_as_news);
    g_test_add_func("/variety/special-tiles", test_special_tiles_come_early_and_stay);
    g_test_add_func("/variety/levels-are-short", test_levels_are_short);
    g_test_add_func("/variety/a-steady-hand", test_a_steady_hand_is_enough);
    g_test_add_func("/variety/races-have-shapes", test_races_have_shapes);
    return g_test_run();
}
