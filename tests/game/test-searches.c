/* Deals and shuffles that outlast the main thread's patience, which is none at all here. */
#include "table.h"

#include "core/deal.h"

static void test_deal_arrives_later(Table *table)
{
    const LlkGame *before = table_game(table);

    table->clock.patience_ms = 0;
    table_play_text(table, "? ? ? ?\n");
    table_play_text(table, "? ? ? ? ? ?\n");
    g_assert_true(llk_session_is_dealing(table->session));
    g_assert_true(table_game(table) == before);
    table_settle(table);
    g_assert_cmpint(table_pairs_left(table), ==, 3);

    table_play_text(table, "? ?\n");
    table_switch(table, "classic");
    table_settle(table);
    g_assert_cmpint(table_pairs_left(table), ==, 42);
}

static void test_preference_changes_meanwhile(Table *table)
{
    table->clock.patience_ms = 0;
    g_settings_set_int(table->settings, "tile-types", 30);
    g_settings_set_int(table->settings, "tile-types", 31);
    g_settings_set_int(table->settings, "time-limit", 77);
    table_settle(table);
    g_assert_cmpint(llk_position_count_types(table_position(table)), ==, 31);
    g_assert_cmpint(table_setup(table)->time_limit, ==, 77);
}

static void test_move_during_a_shuffle(Table *table)
{
    table->clock.patience_ms = 0;
    table_shuffle(table);
    table_shuffle(table);
    g_assert_true(llk_assistant_is_shuffling(table_assistant(table)));
    table_match_well(table, 1);
    table_settle(table);
    g_assert_cmpint(table_pairs_left(table), ==, 41);
    g_assert_cmpint(llk_game_get_score(table_game(table))->spent, ==, LLK_COST_SHUFFLE);
}

static void test_hint_waits_for_the_solver(Table *table)
{
    table_play_text(table, "2 2 1\n1 3 2\n3 1 3\n2 3 1\n");
    table->clock.patience_ms = 0;
    table_hint(table);
    g_assert_null(llk_game_get_hint(table_game(table)));
    table_settle(table);
    g_assert_nonnull(llk_game_get_hint(table_game(table)));
}

/* The search gives up, which says nothing about the board: played on, it is cleared. */
static void test_hard_to_shuffle(Table *table)
{
    table_play_case(table, "hard-to-shuffle.llk");
    table_shuffle(table);
    g_assert_cmpint(table->events[EVENT_CANNOT_SHUFFLE], ==, 1);
    g_assert_cmpint(llk_game_get_score(table_game(table))->spent, ==, 0);
    for (int pairs = table_pairs_left(table); pairs > 0; pairs--)
        table_auto_remove(table);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_WON);
}

static void test_shuffle_along_a_solution(Table *table)
{
    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++) {
        table_play_free(table, &(LlkFreeChoice){6, 8, LLK_SHAPE_PILLARS, 12, slide, 0});

        const LlkStep *deal = llk_log_deal(llk_game_get_log(table_game(table)));
        LlkPosition shuffled;

        llk_shuffle_along(&deal->position, deal->proof, &(LlkRandom){slide}, &shuffled);
        g_assert_true(llk_position_is_rearrangement(&deal->position, &shuffled));
        g_assert_false(llk_position_equal(&deal->position, &shuffled));
        for (guint i = 0; i < deal->proof->len; i++)
            g_assert_cmpint(llk_move_play(&shuffled, g_array_index(deal->proof, LlkPair, i), NULL),
                            ==, LLK_MOVE_LEGAL);
    }
}

static void test_failed_search_is_not_repeated(Table *table)
{
    table_play_case(table, "walled-in.llk");
    while (llk_move_exists(table_position(table)))
        table_auto_remove(table);
    table_settle(table);
    g_assert_cmpint(table->events[EVENT_CANNOT_SHUFFLE], ==, 1);

    table->clock.patience_ms = 0;
    for (int i = 0; i < 20; i++) {
        (i % 2 == 0 ? table_auto_remove : table_shuffle)(table);
        g_assert_false(llk_assistant_is_shuffling(table_assistant(table)));
    }
    g_assert_cmpint(table->events[EVENT_CANNOT_SHUFFLE], ==, 21);
    g_assert_cmpint(llk_game_get_score(table_game(table))->spent, ==, 0);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/searches/deal-arrives-later", test_deal_arrives_later);
    table_add("/searches/preference-changes-meanwhile", test_preference_changes_meanwhile);
    table_add("/searches/move-during-a-shuffle", test_move_during_a_shuffle);
    table_add("/searches/hint-waits-for-the-solver", test_hint_waits_for_the_solver);
    table_add("/searches/hard-to-shuffle", test_hard_to_shuffle);
    table_add("/searches/shuffle-along-a-solution", test_shuffle_along_a_solution);
    table_add("/searches/failed-search-is-not-repeated", test_failed_search_is_not_repeated);
    return g_test_run();
}
