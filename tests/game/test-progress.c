/* Nothing that a player has won or begun is given up without a question. */
#include "table.h"

#include "game/saved-games.h"

static void test_new_game_asks_from_the_first_win(Table *table)
{
    table_match_well(table, 1);
    g_assert_cmpint(llk_session_get_round_at_stake(table->session), ==, 0);
    table_win(table);
    g_assert_cmpint(llk_session_get_round_at_stake(table->session), ==, 2);
    llk_session_restart(table->session);
    g_assert_cmpint(llk_session_get_round_at_stake(table->session), ==, 2);
}

static void test_restart_keeps_a_won_round(Table *table)
{
    table_reach_round(table, 2);
    table_win(table);
    llk_session_restart(table->session);
    g_assert_cmpint(table_setup(table)->round, ==, 2);
    table_relaunch(table);
    g_assert_cmpint(table_setup(table)->round, ==, 3);

    table_win(table);
    llk_session_restart(table->session);
    table_lose(table);
    llk_session_advance(table->session);
    g_assert_cmpint(table_setup(table)->round, ==, 4);
}

static void test_trivial_games_push_nothing_out(Table *table)
{
    table_reach_round(table, 3);
    for (int i = 0; i < 2 * LLK_MAX_PREVIOUS_GAMES; i++) {
        llk_session_new_game(table->session);
        table_hint(table);
    }
    table_play_text(table, EASY_BOARD);
    table_relaunch(table);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_setup(table)->round, ==, 3);
}

static void test_furthest_round_outlasts_the_line(Table *table)
{
    int games = 0;

    table_reach_round(table, 3);
    for (int i = 0; i < 2 * LLK_MAX_PREVIOUS_GAMES; i++) {
        llk_session_new_game(table->session);
        table_match_well(table, 1);
    }
    table_relaunch(table);
    do {
        llk_session_take_back(table->session);
        g_assert_cmpint(++games, <=, LLK_MAX_PREVIOUS_GAMES);
    } while (table_setup(table)->round != 3);
    g_assert_cmpint(games, ==, LLK_MAX_PREVIOUS_GAMES);
}

static void test_a_lost_game_comes_back(Table *table)
{
    void (*const replacements[])(LlkSession *) = {llk_session_restart, llk_session_advance,
                                                  llk_session_new_game};

    for (gsize i = 0; i < G_N_ELEMENTS(replacements); i++) {
        table_start_afresh(table);
        table_match_well(table, 3);
        table_lose(table);

        const LlkPosition left = *table_position(table);
        replacements[i](table->session);
        g_assert_true(llk_session_offers_take_back(table->session));
        table_relaunch(table);
        llk_session_take_back(table->session);
        g_assert_cmpint(table_phase(table), ==, LLK_PHASE_LOST);
        g_assert_true(llk_position_equal(table_position(table), &left));
        llk_game_keep_playing(table_game(table));
        table_win(table);

        const LlkTotals totals = llk_store_get_totals(table->store);
        g_assert_true(totals.games == 1 && totals.wins == 1 && totals.furthest_round == 1);
        g_assert_cmpuint(table_count_bests(table), ==, 0);
    }
}

static void test_losses_push_nothing_out(Table *table)
{
    table_match_well(table, 5);
    for (int i = 0; i < 2 * LLK_MAX_PREVIOUS_GAMES; i++) {
        llk_session_new_game(table->session);
        table_match_well(table, 1);
        table_lose(table);
    }
    llk_session_new_game(table->session);
    llk_session_take_back(table->session);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_pairs_left(table), ==, 42 - 5);
}

static void test_time_is_up_alike_in_every_round(Table *table)
{
    for (int round = 1; round <= 2; round++) {
        table_reach_round(table, round);
        table_lose(table);

        g_auto(LlkCard) card = table_card(table);
        g_assert_cmpstr(card.buttons[0].label, ==, "Try Again");
        g_assert_cmpstr(card.buttons[1].action, ==, "win.keep-playing");
        g_assert_true(card.buttons[1].stands_out);
        g_assert_cmpstr(card.buttons[2].label, ==, "Different Board");
        llk_session_advance(table->session);
        g_assert_cmpint(table_setup(table)->round, ==, round);
    }
}

typedef struct {
    GArray *begun; /* of LlkPosition: games with moves, as they were left */
    int round;     /* of Classic, that was reached and not given up */
} Promised;

static int find(const GArray *positions, const LlkPosition *position)
{
    for (guint i = 0; i < positions->len; i++)
        if (llk_position_equal(&g_array_index(positions, LlkPosition, i), position))
            return (int)i;
    return -1;
}

static void play_on(Table *table, Promised *promised, void (*play)(Table *))
{
    const int index = find(promised->begun, table_position(table));

    if (llk_game_is_finished(table_game(table)))
        return;
    if (index >= 0)
        g_array_remove_index(promised->begun, (guint)index);
    play(table);
    if (!llk_game_is_finished(table_game(table)))
        g_array_append_vals(promised->begun, table_position(table), 1);
    else if (table_phase(table) == LLK_PHASE_WON)
        promised->round = MAX(promised->round, table_setup(table)->round + 1);
}

static void match_one(Table *table)
{
    table_match_well(table, 1);
}

static void lose_if_timed(Table *table)
{
    match_one(table);
    table_wait(table, table_setup(table)->time_limit * (gint64)1000);
}

static void act_at_random(Table *table, Promised *promised, LlkRandom *random)
{
    static const char *const modes[] = {"classic", "classic", "journey", "daily", "race", "file"};
    const int action = llk_random_below(random, 13);

    /* On a page of its own the game's actions are not offered. */
    if (llk_session_get_mode(table->session)->has_own_page && action < 8)
        table_switch(table, "classic");
    if (action <= 1)
        play_on(table, promised, match_one);
    else if (action == 2)
        play_on(table, promised, table_win);
    else if (action == 3)
        play_on(table, promised, lose_if_timed);
    else if (action == 4 && llk_session_get_round_at_stake(table->session) == 0)
        llk_session_new_game(table->session);
    else if (action == 5)
        llk_session_restart(table->session);
    else if (action == 6)
        llk_session_advance(table->session);
    else if (action == 7)
        g_settings_set_int(table->settings,
                           llk_random_below(random, 2) ? "tile-types" : "time-limit",
                           10 + llk_random_below(random, 3));
    else if (action == 8)
        table_switch(table, modes[llk_random_below(random, G_N_ELEMENTS(modes))]);
    else if (action == 9)
        table_play_text(table, "? ? ? ?\n? ? ? ?\n? ? ? ?\n");
    else if (action == 10)
        llk_session_take_back(table->session);
    else if (action == 11)
        table_relaunch(table);
}

static void cross_off(Table *table, Promised *promised)
{
    int index = 0;

    while ((index = find(promised->begun, table_position(table))) >= 0)
        g_array_remove_index(promised->begun, (guint)index);
    if (table_setup(table)->round + table_setup(table)->won_before >= promised->round)
        promised->round = 0;
}

/* Every question is answered with Cancel. Too few games are begun for the line to overflow. */
static void test_random_actions(Table *table)
{
    LlkRandom random = {12};
    int begun = 0;

    for (int run = 0; run < 25; run++) {
        Promised promised = {g_array_new(FALSE, FALSE, sizeof(LlkPosition)), 0};

        for (int step = 0; step < 40 && promised.begun->len < LLK_MAX_PREVIOUS_GAMES / 2; step++)
            act_at_random(table, &promised, &random);
        begun += (int)promised.begun->len;
        promised.round = promised.round > 1 ? promised.round : 0;

        table_relaunch(table);
        for (const LlkMode *const *mode = llk_modes; *mode != NULL; mode++) {
            llk_session_switch_mode(table->session, *mode);
            cross_off(table, &promised);
        }
        for (int i = 0; i < 2 * LLK_MAX_PREVIOUS_GAMES; i++) {
            llk_session_take_back(table->session);
            cross_off(table, &promised);
        }
        g_assert_cmpuint(promised.begun->len, ==, 0);
        g_assert_cmpint(promised.round, ==, 0);
        g_array_unref(promised.begun);
        table_start_afresh(table);
    }
    g_assert_cmpint(begun, >, 25);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/progress/new-game-asks-from-the-first-win", test_new_game_asks_from_the_first_win);
    table_add("/progress/restart-keeps-a-won-round", test_restart_keeps_a_won_round);
    table_add("/progress/trivial-games-push-nothing-out", test_trivial_games_push_nothing_out);
    table_add("/progress/furthest-round-outlasts-the-line", test_furthest_round_outlasts_the_line);
    table_add("/progress/a-lost-game-comes-back", test_a_lost_game_comes_back);
    table_add("/progress/losses-push-nothing-out", test_losses_push_nothing_out);
    table_add("/progress/time-is-up-alike-in-every-round", test_time_is_up_alike_in_every_round);
    table_add("/progress/random-actions", test_random_actions);
    return g_test_run();
}
