/* One game: its phases, its clock, the selection and the score. */
#include "table.h"

static const LlkPair ones = {{1, 1}, {1, 2}};
static const LlkPair twos = {{1, 3}, {1, 4}};

static void undo(Table *table)
{
    llk_game_undo(table_game(table));
}

static void redo(Table *table)
{
    llk_game_redo(table_game(table));
}

static void (*const actions[])(Table *) = {
    table_hint, table_auto_remove, table_shuffle, undo, redo, table_rewind,
};

static gint64 elapsed_ms(const Table *table)
{
    return llk_game_get_elapsed_ms(table_game(table));
}

static int total(const Table *table)
{
    return llk_score_total(llk_game_get_score(table_game(table)));
}

static void assert_frozen(Table *table)
{
    const LlkPosition before = *table_position(table);
    const gint64 elapsed = elapsed_ms(table);
    const int score = total(table);

    table->now_ms += 500000;
    table_match(table, (LlkPair){{2, 1}, {2, 2}});
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        actions[i](table);
        g_assert_true(llk_position_equal(table_position(table), &before));
    }
    g_assert_null(llk_game_get_hint(table_game(table)));
    g_assert_cmpint(elapsed_ms(table), ==, elapsed);
    g_assert_cmpint(total(table), ==, score);
}

/* Leaves something to undo and something to redo, 1.5 s into the game. */
static void start_easy_game(Table *table)
{
    table_play_text(table, EASY_BOARD);
    table_match(table, ones);
    table_match(table, twos);
    llk_game_undo(table_game(table));
    table_wait(table, 1500);
}

static void test_clock_starts_with_first_action(Table *table)
{
    table_wait(table, 1000000);
    llk_game_undo(table_game(table));
    table_click(table, 0, 0);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_READY);

    table->now_ms += 7000;
    table_click(table, 1, 1);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_PLAYING);
    table_wait(table, 999);
    g_assert_cmpint(llk_game_get_seconds_left(table_game(table)), ==, 240);
    table_wait(table, 1);
    g_assert_cmpint(llk_game_get_seconds_left(table_game(table)), ==, 239);
    g_assert_cmpint(table->events[EVENT_STARTED], ==, 1);
}

static void test_pause(Table *table)
{
    start_easy_game(table);
    table->now_ms += 200;
    llk_game_set_paused(table_game(table), TRUE);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_PAUSED);
    assert_frozen(table);
    llk_game_set_paused(table_game(table), FALSE);
    table_wait(table, 300);
    g_assert_cmpint(elapsed_ms(table), ==, 2000);
}

static void test_holds_nest(Table *table)
{
    start_easy_game(table);
    llk_session_hold(table->session);
    llk_session_hold(table->session);
    assert_frozen(table);
    llk_session_release(table->session);
    assert_frozen(table);
    llk_session_release(table->session);
    table_wait(table, 500);
    g_assert_cmpint(elapsed_ms(table), ==, 2000);

    llk_game_set_paused(table_game(table), TRUE);
    llk_session_hold(table->session);
    llk_session_release(table->session);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_PAUSED);
}

static void test_hold_passes_to_next_game(Table *table)
{
    table_match_well(table, 1);
    llk_session_hold(table->session);
    table_play_text(table, EASY_BOARD);
    assert_frozen(table);
    llk_session_release(table->session);
    g_assert_true(llk_game_accepts_moves(table_game(table)));

    table_switch(table, "classic");
    table_match_well(table, 1);
    g_assert_cmpint(elapsed_ms(table), ==, 0);
}

static void test_loss(Table *table)
{
    start_easy_game(table);
    table_wait(table, 38000);
    g_assert_false(llk_game_is_time_low(table_game(table)));
    table_wait(table, 500);
    g_assert_true(llk_game_is_time_low(table_game(table)));
    table_wait(table, 19999);
    table_click(table, 2, 1);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_PLAYING);

    table_wait(table, 1);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_LOST);
    g_assert_null(llk_board_get_selection(table_board(table)));
    assert_frozen(table);
    g_assert_cmpint(table->events[EVENT_TIME_LOW], ==, 1);
    g_assert_cmpint(table->events[EVENT_FINISHED], ==, 1);
}

static void pause_game(Table *table)
{
    llk_game_set_paused(table_game(table), TRUE);
}

static void click_second_one(Table *table)
{
    llk_game_choose(table_game(table), ones.second);
}

static void test_late_action_loses(Table *table)
{
    void (*const late[])(Table *) = {click_second_one, pause_game, table_hint, table_auto_remove,
                                     table_shuffle};

    for (int i = 0; i < (int)G_N_ELEMENTS(late); i++) {
        table_play_text(table, "time: 10\n1 1\n");
        table_click(table, 1, 1);
        table->now_ms += 12345;
        late[i](table);
        g_assert_cmpint(table_phase(table), ==, LLK_PHASE_LOST);
        g_assert_cmpint(elapsed_ms(table), ==, 10000);
        g_assert_cmpint(table->events[EVENT_FINISHED], ==, i + 1);
    }
}

static void pass_deadline(Table *table)
{
    table_wait(table, 100000);
}

static void test_deadline_inside_action(Table *table)
{
    table_play_text(table, "time: 10\n1 1\n");
    table_click(table, 1, 1);
    table_wait(table, 9999);
    g_signal_connect_swapped(table_board(table), "matched", G_CALLBACK(pass_deadline), table);
    table_click(table, 1, 2);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_WON);
    g_assert_cmpint(total(table), ==, 110);

    table_play_text(table, EASY_BOARD);
    g_signal_connect_swapped(table_board(table), "matched", G_CALLBACK(pass_deadline), table);
    table_match(table, ones);
    table_wait(table, 0);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_LOST);
    g_assert_cmpint(table->events[EVENT_FINISHED], ==, 2);
}

static void test_win_stops_clock(Table *table)
{
    table_play_text(table, EASY_BOARD);
    table_match(table, ones);
    table_wait(table, 10900);
    table_win(table);
    g_assert_cmpint(total(table), ==, 100 + 100 + 120 + 140 + 50 * 10);
    assert_frozen(table);
    g_assert_cmpint(llk_game_get_seconds_played(table_game(table)), ==, 10);
    g_assert_cmpint(table->events[EVENT_FINISHED], ==, 1);
}

static void test_untimed(Table *table)
{
    table_play_text(table, "time: 0\n1 1 2 2\n");
    table_match(table, ones);
    table_wait(table, 100000000);
    g_assert_cmpint(llk_game_get_seconds_played(table_game(table)), ==, 100000);
    table_win(table);
    g_assert_cmpint(total(table), ==, 200);
    g_assert_cmpint(table->events[EVENT_TIME_LOW], ==, 0);
}

static gboolean has_timer(const Table *table)
{
    return g_main_context_find_source_by_user_data(NULL, table_game(table)) != NULL;
}

static void test_timer_runs_only_while_playing(Table *table)
{
    g_assert_false(has_timer(table));
    table_match_well(table, 1);
    g_assert_true(has_timer(table));
    llk_game_set_paused(table_game(table), TRUE);
    g_assert_false(has_timer(table));
    llk_game_set_paused(table_game(table), FALSE);
    llk_session_hold(table->session);
    g_assert_false(has_timer(table));
    llk_session_release(table->session);

    table->now_ms += 1000;
    while (llk_game_get_seconds_played(table_game(table)) == 0)
        g_main_context_iteration(NULL, TRUE);
    table_win(table);
    g_assert_false(has_timer(table));
}

static void assert_selected(const Table *table, int row, int column)
{
    const LlkSpot *selection = llk_board_get_selection(table_board(table));

    g_assert_nonnull(selection);
    g_assert_true(llk_spot_equal(*selection, (LlkSpot){row, column}));
}

static void note_refusal(LlkBoard *board, const LlkPair *pair, int reason, int *last)
{
    *last = reason;
}

static void test_selection(Table *table)
{
    int refusal = LLK_MOVE_LEGAL;

    table_play_text(table, "1 2 X 3\n2 1 . 3\n");
    g_signal_connect(table_board(table), "refused", G_CALLBACK(note_refusal), &refusal);
    table_click(table, 1, 1);
    table_click(table, 1, 3);
    table_click(table, 2, 3);
    assert_selected(table, 1, 1);
    table_click(table, 1, 1);
    g_assert_null(llk_board_get_selection(table_board(table)));

    table_match(table, ones);
    g_assert_cmpint(refusal, ==, LLK_MOVE_DIFFERENT_TYPES);
    assert_selected(table, 1, 2);
    table_click(table, 2, 1);
    g_assert_cmpint(refusal, ==, LLK_MOVE_NO_PATH);
    assert_selected(table, 2, 1);
    table_shuffle(table);
    g_assert_null(llk_board_get_selection(table_board(table)));
}

static void test_three_equal_tiles(Table *table)
{
    table_play_text(table, "1 1 1 1\n");
    for (int column = 1; column <= 3; column++)
        table_click(table, 1, column);
    g_assert_cmpint(table_pairs_left(table), ==, 1);
    assert_selected(table, 1, 3);
}

static void test_undo_cannot_earn_twice(Table *table)
{
    start_easy_game(table);
    g_assert_cmpint(total(table), ==, 220 - 30);
    llk_game_redo(table_game(table));
    g_assert_cmpint(total(table), ==, 190);
    llk_game_undo(table_game(table));
    table_match(table, (LlkPair){{2, 1}, {2, 2}});
    g_assert_cmpint(total(table), ==, 160);

    table_hint(table);
    table_hint(table);
    g_assert_cmpint(total(table), ==, 110);
    table_shuffle(table);
    g_assert_cmpint(total(table), ==, 10);
}

static void test_automatic_shuffle(Table *table)
{
    table_play_text(table, "1 2 3\n2 1 3\n");
    const LlkPosition deal = *table_position(table);

    table_match(table, (LlkPair){{1, 3}, {2, 3}});
    const LlkPosition shuffled = *table_position(table);
    g_assert_cmpint(table->events[EVENT_AUTO_SHUFFLED], ==, 1);
    g_assert_cmpint(solve_fully(&shuffled, NULL), ==, LLK_VERDICT_WINNABLE);
    g_assert_cmpint(total(table), ==, 100);

    llk_game_undo(table_game(table));
    g_assert_true(llk_position_equal(table_position(table), &deal));
    llk_game_redo(table_game(table));
    g_assert_true(llk_position_equal(table_position(table), &shuffled));
    g_assert_cmpint(table->events[EVENT_AUTO_SHUFFLED], ==, 1);
}

static void test_board_that_comes_stuck(Table *table)
{
    table_play_case(table, "crossed.llk");
    g_assert_cmpint(table->events[EVENT_AUTO_SHUFFLED], ==, 1);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_READY);
    g_assert_false(llk_game_can_undo(table_game(table)));
    llk_session_restart(table->session);
    table_win(table);
}

static void test_action_inside_action(Table *table)
{
    table_play_text(table, EASY_BOARD);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        g_signal_connect_swapped(table_board(table), "matched", G_CALLBACK(actions[i]), table);
    table_match(table, ones);
    g_assert_cmpint(table_pairs_left(table), ==, 3);
    g_assert_cmpint(total(table), ==, 100);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/clock/starts-with-first-action", test_clock_starts_with_first_action);
    table_add("/clock/pause", test_pause);
    table_add("/clock/holds-nest", test_holds_nest);
    table_add("/clock/hold-passes-to-next-game", test_hold_passes_to_next_game);
    table_add("/clock/loss", test_loss);
    table_add("/clock/late-action-loses", test_late_action_loses);
    table_add("/clock/deadline-inside-action", test_deadline_inside_action);
    table_add("/clock/win-stops-it", test_win_stops_clock);
    table_add("/clock/untimed", test_untimed);
    table_add("/clock/timer-runs-only-while-playing", test_timer_runs_only_while_playing);
    table_add("/play/selection", test_selection);
    table_add("/play/three-equal-tiles", test_three_equal_tiles);
    table_add("/play/undo-cannot-earn-twice", test_undo_cannot_earn_twice);
    table_add("/play/automatic-shuffle", test_automatic_shuffle);
    table_add("/play/board-that-comes-stuck", test_board_that_comes_stuck);
    table_add("/play/action-inside-action", test_action_inside_action);
    return g_test_run();
}
