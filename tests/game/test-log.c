/* A game is its deal and its commands: whatever is done to one, its log tells the whole story. */
#include "table.h"

#include "core/packing.h"

static void assert_same_game(const LlkLog *a, const LlkLog *b)
{
    g_assert_true(llk_position_equal(llk_log_position(a), llk_log_position(b)));
    g_assert_cmpint(llk_log_score(a)->earned, ==, llk_log_score(b)->earned);
    g_assert_cmpint(llk_log_score(a)->spent, ==, llk_log_score(b)->spent);
    g_assert_cmpint(llk_log_score(a)->best_combo, ==, llk_log_score(b)->best_combo);
    g_assert_cmpint(llk_log_score(a)->assisted, ==, llk_log_score(b)->assisted);
    g_assert_cmpint(llk_log_elapsed_ms(a), ==, llk_log_elapsed_ms(b));
    g_assert_cmpint(llk_history_length(llk_log_history(a)), ==,
                    llk_history_length(llk_log_history(b)));
}

static void act_at_random(Table *table, LlkRandom *random)
{
    g_autoptr(GArray) pairs = llk_move_list(table_position(table));

    table->now_ms += llk_random_below(random, 4000);
    switch (llk_random_below(random, 14)) {
    case 0:
        table_hint(table);
        break;
    case 1:
        table_shuffle(table);
        break;
    case 2:
        table_auto_remove(table);
        break;
    case 3:
        llk_game_undo(table_game(table));
        break;
    case 4:
        llk_game_redo(table_game(table));
        break;
    case 5:
        table_click(table, 1 + llk_random_below(random, 4), 1 + llk_random_below(random, 6));
        break;
    case 6:
        llk_game_set_paused(table_game(table), TRUE);
        table->now_ms += 5000;
        llk_game_set_paused(table_game(table), FALSE);
        break;
    default:
        llk_game_deselect(table_game(table));
        table_match(table,
                    g_array_index(pairs, LlkPair, llk_random_below(random, (int)pairs->len)));
    }
}

/* Through the text form, into a game that has no clock, timer or solver. */
static void test_replay_gives_the_game(Table *table)
{
    LlkRandom random = {7};
    int ends[LLK_PHASE_LOST + 1] = {0};

    for (int i = 0; i < 5 * LLK_N_SLIDES; i++) {
        table_play_free(table,
                        &(LlkFreeChoice){4, 6, i % LLK_N_SHAPES, 7, i % LLK_N_SLIDES, i % 3 * 25});
        for (int step = 0; step < 25 && !llk_game_is_finished(table_game(table)); step++)
            act_at_random(table, &random);
        llk_game_set_paused(table_game(table), TRUE);
        ends[table_phase(table)]++;

        const LlkLog *log = llk_game_get_log(table_game(table));
        g_autoptr(LlkGame) copy = llk_game_new(
            table_setup(table),
            llk_log_new(llk_game_get_deal(table_game(table)), NULL, llk_log_time_limit(log)), NULL);

        for (int index = 0; index < llk_log_length(log); index++) {
            g_autofree char *text = llk_command_format(llk_log_command(log, index));
            g_auto(LlkCommand) command = {0};

            g_assert_true(llk_command_parse(text, &command));
            g_assert_true(llk_game_follow(copy, &command));
        }
        assert_same_game(llk_game_get_log(copy), log);
        g_assert_cmpint(llk_game_get_elapsed_ms(copy), ==,
                        llk_game_get_elapsed_ms(table_game(table)));
        if (!llk_game_is_finished(copy)) {
            table_relaunch(table);
            assert_same_game(llk_game_get_log(copy), llk_game_get_log(table_game(table)));
        }
    }
    g_assert_cmpint(ends[LLK_PHASE_PAUSED], >, 0);
    g_assert_cmpint(ends[LLK_PHASE_WON], >, 0);
    g_assert_cmpint(ends[LLK_PHASE_LOST], >, 0);
}

static void test_seed_fixes_deals_and_shuffles(Table *table)
{
    LlkPosition shuffled[2];

    for (int i = 0; i < 2; i++) {
        table->seed = 99;
        table_relaunch(table);
        llk_session_new_game(table->session);
        g_random_set_seed((guint32)i);
        table_shuffle(table);
        shuffled[i] = *table_position(table);
        llk_session_new_game(table->session);
    }
    g_assert_true(llk_position_equal(&shuffled[0], &shuffled[1]));
}

static gboolean append_text(LlkLog *log, const char *text)
{
    g_auto(LlkCommand) command = {0};

    return llk_command_parse(text, &command) && llk_log_append(log, &command, NULL);
}

static void test_only_the_rules_are_believed(void)
{
    static const char *const refused[] = {
        "",
        "2000",
        "2000 dance",
        "-1 clock",
        "2000 clock now",
        "2000 match 1,1",
        "2000 match 1 1 1 2",
        "2000 match 0,1 1,2",
        "2000 match 1,1 1,3", /* different types */
        "2000 hint 1,1 1,3",
        "999 clock",           /* before the last command */
        "10000 match 1,1 1,2", /* at the deadline */
        "10001 clock",
        "2000 seek 1",
        "2000 shuffle",
        "2000 shuffle AQEC",     /* too few cells */
        "2000 shuffle AQEDAw==", /* other tiles */
        "2000 shuffle AQEC/w==", /* a stone from nowhere */
        "2000 shuffle AQ!CAg==",
        "2000 free-shuffle AQICAQ==",     /* the board is not stuck */
        "2000 set-score 900 0 0 0 0 0 0", /* only for an import */
    };
    LlkPosition deal;

    llk_position_init(&deal, 1, 4, LLK_SLIDE_NONE, 1);
    deal.cells[1][3] = deal.cells[1][4] = 2;

    g_autoptr(LlkLog) log = llk_log_new(&deal, NULL, 10);
    g_assert_true(append_text(log, "1000 clock"));
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        if (append_text(log, refused[i]))
            g_error("believed: %s", refused[i]);
        g_assert_cmpint(llk_log_length(log), ==, 1);
    }
    g_assert_true(append_text(log, "2000 shuffle AQICAQ=="));
    g_assert_true(append_text(log, "3000 match 1,2 1,3"));
    g_assert_true(append_text(log, "9999 match 1,1 1,4"));
    g_assert_cmpint(llk_score_total(llk_log_score(log)), ==, 100 + 100 + 10 - LLK_COST_SHUFFLE);
    g_assert_false(append_text(log, "9999 seek 0"));
}

/* A proof is only a claim, so one from a file must not make a lost board look winnable. */
static void test_false_proof(Table *table)
{
    table_play_case(table, "gravity.llk");

    LlkDealRequest *request = llk_deal_request_again(table_game(table));

    request->proof = llk_move_list(table_position(table));
    llk_session_play(table->session, request);
    table_settle(table);
    g_assert_cmpint(llk_assistant_get_verdict(table_assistant(table)), ==, LLK_VERDICT_UNWINNABLE);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/log/replay-gives-the-game", test_replay_gives_the_game);
    table_add("/log/seed-fixes-deals-and-shuffles", test_seed_fixes_deals_and_shuffles);
    g_test_add_func("/log/only-the-rules-are-believed", test_only_the_rules_are_believed);
    table_add("/log/false-proof", test_false_proof);
    return g_test_run();
}
