/* The head start of the keys, against what the simulated player loses by them. */

#include "core/player.h"
#include "game/race/dealer.h"
#include "game/race/sides.h"
#include "ui/board/tracking.h"

/* What the simulated player needs for a click without moving. No real player was measured. */
#define SECONDS_A_KEY 0.25
#define RACES 10
#define THOROUGH_RACES 1000

/* The fewest arrow keys, by a search in breadth. */
static int count_arrows(const LlkPosition *position, LlkSpot from, LlkSpot to)
{
    static const GtkDirectionType arrows[] = {GTK_DIR_UP, GTK_DIR_DOWN, GTK_DIR_LEFT,
                                              GTK_DIR_RIGHT};
    LlkSpot queue[LLK_MAX_SIDE * LLK_MAX_SIDE] = {from};
    int reached[LLK_MAX_SIDE * LLK_MAX_SIDE] = {0}; /* the arrows to each cell, plus one */
    int length = 1;

    reached[llk_position_index(position, from)] = 1;
    for (int i = 0; reached[llk_position_index(position, to)] == 0; i++) {
        g_assert_cmpint(i, <, length);
        for (gsize arrow = 0; arrow < G_N_ELEMENTS(arrows); arrow++) {
            const LlkSpot next = llk_find_next_tile(position, queue[i], arrows[arrow]);

            if (reached[llk_position_index(position, next)] > 0)
                continue;
            reached[llk_position_index(position, next)] =
                reached[llk_position_index(position, queue[i])] + 1;
            queue[length++] = next;
        }
    }
    return reached[llk_position_index(position, to)] - 1;
}

/* The nearer tile first, and Space on each. */
static void press_keys(LlkPlayer *player, const LlkPosition *position, LlkPair pair)
{
    const LlkSpot cursor = llk_find_nearest_tile(position, player->pointer);
    const int to_first = count_arrows(position, cursor, pair.first);
    const int to_second = count_arrows(position, cursor, pair.second);
    const LlkPair order = to_first <= to_second ? pair : (LlkPair){pair.second, pair.first};

    player->seconds += SECONDS_A_KEY * (MIN(to_first, to_second) +
                                        count_arrows(position, order.first, order.second) + 2);
    player->pointer = order.second;
}

/* Up to the end, or to a dead end's free shuffle, which leaves few tiles. */
static double play(LlkPosition position, gboolean by_keys, guint64 seed)
{
    LlkPlayer player = {.random = {seed}, .pointer = {1, 1}};
    LlkPair pair;

    while (llk_player_search(&player, &position, &pair)) {
        if (by_keys)
            press_keys(&player, &position, pair);
        else
            llk_player_click(&player, pair);
        g_assert_cmpint(llk_move_play(&position, pair, NULL), ==, LLK_MOVE_LEGAL);
    }
    return player.seconds;
}

static void test_it_makes_up_for_the_keys(gconstpointer data)
{
    const LlkRaceOptions *options = data;
    const int races = g_test_thorough() ? THOROUGH_RACES : RACES;
    double head_start = 0;
    double lost = 0;
    double by_mouse = 0;
    int wins = 0;
    int wins_without = 0;

    for (int i = 0; i < races; i++) {
        g_autoptr(LlkRaceSetup) setup = llk_race_dealer_deal(options, (guint64)i, NULL);
        const double keys = play(setup->deal, TRUE, (guint64)i);
        const double rival = play(setup->deal, FALSE, ~(guint64)i);

        head_start = llk_sides_get_head_start_ms((LlkSides){FALSE, LLK_USUAL_HEAD_START_PERCENT},
                                                 &setup->deal) /
                     1000.0;
        /* The same eyes, and so the same pairs in the same order. */
        lost += (keys - play(setup->deal, FALSE, (guint64)i)) / races;
        by_mouse += rival / races;
        wins += keys - head_start < rival;
        wins_without += keys < rival;
    }
    g_test_message("mouse %.1f s, keys lose %.1f s, head start %.0f s, keys win %.0f%% (%.0f%% "
                   "without)",
                   by_mouse, lost, head_start, 100.0 * wins / races, 100.0 * wins_without / races);
    g_assert_cmpfloat_with_epsilon(head_start, lost, 0.5 + lost / 5);
}

int main(int argc, char **argv)
{
    static const LlkRaceOptions usual = {.for_half = TRUE};
    static const LlkRaceOptions small = {.is_custom = TRUE, .board = {4, 6, .types = 6}};
    static const LlkRaceOptions large = {.is_custom = TRUE, .board = {8, 12, .types = 24}};

    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/head-start/usual", &usual, test_it_makes_up_for_the_keys);
    g_test_add_data_func("/head-start/small", &small, test_it_makes_up_for_the_keys);
    g_test_add_data_func("/head-start/large", &large, test_it_makes_up_for_the_keys);
    return g_test_run();
}
