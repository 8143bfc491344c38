/* Hints, the background solver, the way back to a winnable position, and Auto-play. */
#include "table.h"

#include "core/random.h"

/* In trap.llk this pair is legal and loses; the other is safe. */
static const LlkPair trap = {{1, 1}, {2, 1}};
static const LlkPair safe = {{3, 1}, {3, 4}};

/* The same, beside pairs that keep it from a shuffle for some moves. */
#define LONG_TRAP "2 1 3 2 . 7 7\n2 3 1 3 . 8 8\n1 2 3 1 . 9 9\n"

/* No shuffle can help: each tile is walled in. */
#define WALLED "X X X X X\nX 1 X 1 X\nX X X X X\n"

static LlkVerdict verdict(const Table *table)
{
    return llk_assistant_get_verdict(table_assistant(table));
}

static LlkPair ask_for_hint(Table *table)
{
    table_hint(table);

    const LlkPath *hint = llk_game_get_hint(table_game(table));
    g_assert_nonnull(hint);
    return (LlkPair){hint->points[0], hint->points[hint->n_points - 1]};
}

static void test_trap(Table *table)
{
    for (int i = 0; i < 8; i++) {
        /* Turned on its side, the pair that loses is the first in reading order. */
        if (i < 4)
            table_play_case(table, "trap.llk");
        else
            table_play_text(table, "2 2 1\n1 3 2\n3 1 3\n2 3 1\n");
        while (table_pairs_left(table) > 0) {
            if (i % 2 == 0)
                table_settle(table);
            if (i % 4 < 2)
                table_match(table, ask_for_hint(table));
            else
                table_auto_remove(table);
        }
        g_assert_cmpint(llk_game_get_score(table_game(table))->assisted, ==, i % 4 >= 2);
    }
    g_assert_cmpint(table->events[EVENT_AUTO_SHUFFLED], ==, 0);
}

static void test_gravity(Table *table)
{
    table_play_case(table, "gravity.llk");
    table_settle(table);
    g_assert_cmpint(verdict(table), ==, LLK_VERDICT_UNWINNABLE);
    g_assert_false(llk_assistant_can_rewind(table_assistant(table)));

    LlkPosition position = *table_position(table);
    g_assert_cmpint(llk_move_play(&position, ask_for_hint(table), NULL), ==, LLK_MOVE_LEGAL);
    table_shuffle(table);
    table_settle(table);
    g_assert_cmpint(verdict(table), ==, LLK_VERDICT_WINNABLE);
    table_win(table);
}

static void test_hint_lasts_until_next_action(Table *table)
{
    const LlkPair pair = ask_for_hint(table);

    table_wait(table, 30000);
    table_click(table, pair.second.row, pair.second.column);
    g_assert_true(llk_game_is_hinted(table_game(table), pair.first));
    table_click(table, pair.first.row, pair.first.column);
    g_assert_null(llk_game_get_hint(table_game(table)));

    ask_for_hint(table);
    llk_game_undo(table_game(table));
    g_assert_null(llk_game_get_hint(table_game(table)));
}

/* After any legal moves, the verdict is exact and the hint keeps a winnable board so. */
static void test_hints_after_random_play(Table *table)
{
    LlkRandom random = {1};
    int lost = 0;

    for (int deal = 0; deal < 6 * LLK_N_SLIDES; deal++) {
        const LlkFreeChoice choice = {4, 6, LLK_SHAPE_RECTANGLE, 9, deal % LLK_N_SLIDES, 0};

        table_play_free(table, &choice);
        while (table_pairs_left(table) > 0) {
            LlkPosition hinted = *table_position(table);
            g_autoptr(GArray) moves = llk_move_list(&hinted);
            const LlkVerdict truth = solve_fully(&hinted, NULL);

            table_settle(table);
            g_assert_cmpint(verdict(table), ==, truth);
            g_assert_cmpint(llk_move_play(&hinted, ask_for_hint(table), NULL), ==, LLK_MOVE_LEGAL);
            g_assert_cmpint(solve_fully(&hinted, NULL), ==, truth);
            lost += truth == LLK_VERDICT_UNWINNABLE;
            table_match(table,
                        g_array_index(moves, LlkPair, llk_random_below(&random, (int)moves->len)));
        }
    }
    g_assert_cmpint(lost, >, 0);
}

static void test_rewind(Table *table)
{
    table_play_text(table, LONG_TRAP);
    table_match(table, (LlkPair){{1, 6}, {1, 7}});
    const LlkPosition last_winnable = *table_position(table);

    table_match(table, trap);
    table_match(table, (LlkPair){{2, 6}, {2, 7}});
    table_settle(table);
    g_assert_cmpint(verdict(table), ==, LLK_VERDICT_UNWINNABLE);

    table_relaunch(table);
    llk_game_set_paused(table_game(table), FALSE);
    table_settle(table);
    g_assert_true(llk_assistant_can_rewind(table_assistant(table)));
    table_rewind(table);
    g_assert_true(llk_position_equal(table_position(table), &last_winnable));
    g_assert_cmpint(verdict(table), ==, LLK_VERDICT_WINNABLE);
    g_assert_cmpint(llk_game_get_score(table_game(table))->spent, ==, LLK_COST_UNDO);
    g_assert_false(llk_assistant_can_rewind(table_assistant(table)));
}

static void test_rewind_before_solver_is_done(Table *table)
{
    table_play_text(table, LONG_TRAP);
    table_settle(table);
    table_match(table, (LlkPair){{2, 6}, {2, 7}});
    const LlkPosition last_winnable = *table_position(table);

    table_match(table, trap);
    while (llk_assistant_is_verdict_pending(table_assistant(table)))
        g_main_context_iteration(NULL, TRUE);
    table_rewind(table);
    g_assert_true(llk_position_equal(table_position(table), &last_winnable));
}

/* Falls into the trap, and returns once the answer waits in the main loop, undelivered. */
static void leave_answer_waiting(Table *table)
{
    table_play_text(table, LONG_TRAP);
    table_settle(table);
    table_match(table, trap);
    g_assert_true(!llk_assistant_is_idle(table_assistant(table)));
    /* Without its timer, the answer is all that can be pending. */
    llk_game_set_paused(table_game(table), TRUE);
    while (!g_main_context_pending(NULL))
        g_usleep(200);
    llk_game_set_paused(table_game(table), FALSE);
}

static void test_answer_after_undo(Table *table)
{
    leave_answer_waiting(table);
    llk_game_undo(table_game(table));
    table_settle(table);
    g_assert_cmpint(verdict(table), ==, LLK_VERDICT_WINNABLE);
}

static void test_answer_after_another_move(Table *table)
{
    leave_answer_waiting(table);
    llk_game_undo(table_game(table));
    table_match(table, safe);
    table_settle(table);
    g_assert_cmpint(verdict(table), ==, LLK_VERDICT_WINNABLE);

    leave_answer_waiting(table);
    table_shuffle(table);
    table_settle(table);
    g_assert_cmpint(verdict(table), ==, LLK_VERDICT_WINNABLE);
}

static void test_answer_after_new_game(Table *table)
{
    leave_answer_waiting(table);
    table_play_text(table, EASY_BOARD);
    table_settle(table);
    g_assert_cmpint(verdict(table), ==, LLK_VERDICT_WINNABLE);
    llk_session_take_back(table->session);
    table_settle(table);
    g_assert_cmpint(verdict(table), ==, LLK_VERDICT_UNWINNABLE);
}

static void test_answer_after_session(Table *table)
{
    LlkGame *game = NULL;

    leave_answer_waiting(table);
    g_set_weak_pointer(&game, table_game(table));
    table_close(table);
    g_assert_null(game);
    g_assert_true(g_main_context_pending(NULL));
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static LlkAutoPlay *auto_play(const Table *table)
{
    return llk_session_get_auto_play(table->session);
}

/* Runs the real timers at 1 ms, and turns the clock by what a move would take by default. */
static void spend_move_time(Table *table)
{
    const int cost_of_a_move_ms = 5;

    g_settings_reset(table->settings, "auto-play-delay");
    table->now_ms += llk_auto_play_get_delay_ms(auto_play(table)) + cost_of_a_move_ms;
    g_settings_set_int(table->settings, "auto-play-delay", 1);
}

static void run_auto_play(Table *table)
{
    g_settings_set_int(table->settings, "auto-play-delay", 1);
    g_signal_connect_swapped(table_board(table), "matched", G_CALLBACK(spend_move_time), table);
    llk_auto_play_set_active(auto_play(table), TRUE);
    while (llk_auto_play_get_active(auto_play(table)))
        g_main_context_iteration(NULL, TRUE);
}

static void test_auto_play_clears_fresh_deals(Table *table)
{
    for (int i = 0; i < 2 * LLK_N_SLIDES; i++) {
        const LlkFreeChoice choice = {
            7, 12, i % LLK_N_SHAPES, 42, i % LLK_N_SLIDES, i < LLK_N_SLIDES ? 0 : 10,
        };

        table_play_free(table, &choice);
        run_auto_play(table);
        g_assert_cmpint(table_phase(table), ==, LLK_PHASE_WON);
    }
    table_play_free(table, &(LlkFreeChoice){24, 36, LLK_SHAPE_RECTANGLE, 105, LLK_SLIDE_DOWN, 10});
    run_auto_play(table);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_WON);
    g_assert_cmpint(table->events[EVENT_AUTO_SHUFFLED], ==, 0);
}

static void test_auto_play_on_hard_boards(Table *table)
{
    table_play_case(table, "trap.llk");
    run_auto_play(table);
    g_assert_cmpint(table->events[EVENT_AUTO_SHUFFLED], ==, 0);

    table_play_case(table, "gravity.llk");
    run_auto_play(table);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_WON);
    g_assert_cmpint(table->events[EVENT_AUTO_SHUFFLED], ==, 1);

    table_play_text(table, WALLED);
    run_auto_play(table);
    g_assert_cmpint(table_pairs_left(table), ==, 1);
    g_assert_cmpint(table->events[EVENT_CANNOT_SHUFFLE], >, 0);
}

static gboolean has_move_due(const Table *table)
{
    return g_main_context_find_source_by_user_data(NULL, auto_play(table)) != NULL;
}

static void test_auto_play_waits_and_stops(Table *table)
{
    llk_auto_play_set_active(auto_play(table), TRUE);
    g_assert_cmpint(llk_auto_play_get_delay_ms(auto_play(table)), ==, 350);
    llk_session_hold(table->session);
    g_assert_false(has_move_due(table));
    llk_session_release(table->session);
    g_assert_true(has_move_due(table));

    llk_session_new_game(table->session);
    g_assert_false(llk_auto_play_get_active(auto_play(table)));
    g_assert_false(has_move_due(table));

    table_match_well(table, 1);
    llk_auto_play_set_active(auto_play(table), TRUE);
    llk_game_undo(table_game(table));
    g_assert_false(llk_auto_play_get_active(auto_play(table)));

    llk_game_set_paused(table_game(table), TRUE);
    llk_auto_play_set_active(auto_play(table), TRUE);
    g_assert_false(llk_auto_play_get_active(auto_play(table)));

    table_win(table);
    llk_auto_play_set_active(auto_play(table), TRUE);
    g_assert_false(llk_auto_play_get_active(auto_play(table)));
}

static Table *watched;

static void on_board_signal(GString *seen)
{
    g_string_append_c(seen, "?WL"[verdict(watched)]);
}

/* The window asks from inside the board's signals, before the action has ended. */
static void test_verdict_inside_signals(Table *table)
{
    g_autoptr(GString) seen = g_string_new(NULL);

    table_play_text(table, LONG_TRAP);
    table_settle(table);
    watched = table;
    g_signal_connect_swapped(table_board(table), "matched", G_CALLBACK(on_board_signal), seen);
    g_signal_connect_swapped(table_board(table), "rearranged", G_CALLBACK(on_board_signal), seen);

    table_shuffle(table);
    llk_game_undo(table_game(table));
    table_match(table, trap);
    table_settle(table);
    table_match(table, (LlkPair){{1, 6}, {1, 7}});
    g_assert_cmpstr(seen->str, ==, "?W?L");
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    /* First, while no other test's answers can be pending. */
    table_add("/late-answer/after-session", test_answer_after_session);
    table_add("/late-answer/after-undo", test_answer_after_undo);
    table_add("/late-answer/after-another-move", test_answer_after_another_move);
    table_add("/late-answer/after-new-game", test_answer_after_new_game);
    table_add("/verdict/inside-signals", test_verdict_inside_signals);
    table_add("/hint/trap", test_trap);
    table_add("/hint/gravity", test_gravity);
    table_add("/hint/lasts-until-next-action", test_hint_lasts_until_next_action);
    table_add("/hint/after-random-play", test_hints_after_random_play);
    table_add("/rewind/to-last-winnable", test_rewind);
    table_add("/rewind/before-solver-is-done", test_rewind_before_solver_is_done);
    table_add("/auto-play/clears-fresh-deals", test_auto_play_clears_fresh_deals);
    table_add("/auto-play/hard-boards", test_auto_play_on_hard_boards);
    table_add("/auto-play/waits-and-stops", test_auto_play_waits_and_stops);
    return g_test_run();
}
