/* The history and the score, as plain values. */
#include "core/history.h"
#include "core/score.h"

static const LlkPair top = {{1, 1}, {1, 2}};
static const LlkPair middle = {{2, 1}, {2, 2}};
static const LlkPair bottom = {{3, 1}, {3, 2}};

static LlkHistory *three_rows_new(LlkSlide slide)
{
    LlkPosition position;

    llk_position_init(&position, 3, 2, slide, LLK_CELL_EMPTY);
    for (int i = 0; i < 6; i++)
        llk_position_set(&position, llk_position_spot(&position, i), (LlkCell)(1 + i / 2));
    return llk_history_new(&position, NULL);
}

static void add_shuffle(LlkHistory *history, LlkStepKind kind)
{
    const LlkPosition same = *llk_history_position(history);

    llk_history_add_shuffle(history, kind, &same, NULL);
}

static void test_undo_keeps_positions(void)
{
    g_autoptr(LlkHistory) history = three_rows_new(LLK_SLIDE_DOWN);
    const LlkPosition deal = *llk_history_position(history);

    g_assert_cmpint(llk_history_undo_index(history), ==, -1);
    g_assert_cmpint(llk_history_redo_index(history), ==, -1);
    g_assert_cmpint(llk_history_play(history, bottom, NULL), ==, LLK_MOVE_LEGAL);
    g_assert_cmpint(llk_position_get(llk_history_position(history), bottom.first), ==, 2);

    llk_history_seek(history, llk_history_undo_index(history));
    g_assert_true(llk_position_equal(llk_history_position(history), &deal));
    llk_history_seek(history, llk_history_redo_index(history));
    g_assert_cmpint(llk_position_get(llk_history_position(history), bottom.first), ==, 2);
}

static void test_only_a_legal_move_drops_redo(void)
{
    g_autoptr(LlkHistory) history = three_rows_new(LLK_SLIDE_NONE);

    llk_history_play(history, top, NULL);
    llk_history_play(history, middle, NULL);
    llk_history_seek(history, 0);
    g_assert_cmpint(llk_history_play(history, (LlkPair){{1, 1}, {2, 1}}, NULL), ==,
                    LLK_MOVE_DIFFERENT_TYPES);
    g_assert_cmpint(llk_history_length(history), ==, 3);

    llk_history_play(history, bottom, NULL);
    g_assert_cmpint(llk_history_length(history), ==, 2);
    g_assert_cmpint(llk_history_redo_index(history), ==, -1);
}

static void test_automatic_shuffle_goes_with_its_move(void)
{
    g_autoptr(LlkHistory) history = three_rows_new(LLK_SLIDE_NONE);

    add_shuffle(history, LLK_STEP_AUTO_SHUFFLE);
    g_assert_cmpint(llk_history_undo_index(history), ==, -1);
    llk_history_play(history, top, NULL);
    add_shuffle(history, LLK_STEP_AUTO_SHUFFLE);
    add_shuffle(history, LLK_STEP_SHUFFLE);

    g_assert_cmpint(llk_history_undo_index(history), ==, 3);
    llk_history_seek(history, 3);
    g_assert_cmpint(llk_history_undo_index(history), ==, 1);
    llk_history_seek(history, 1);
    g_assert_cmpint(llk_history_redo_index(history), ==, 3);
}

static void test_combo_window(void)
{
    LlkScore score = {0};

    llk_score_add_match(&score, 1, 0);
    llk_score_add_match(&score, 2, 2999);
    g_assert_cmpint(llk_score_total(&score), ==, 100 + 120);
    g_assert_cmpint(llk_score_live_combo(&score, 5998), ==, 2);
    g_assert_cmpint(llk_score_live_combo(&score, 5999), ==, 0);

    llk_score_add_match(&score, 3, 5999);
    g_assert_cmpint(llk_score_total(&score), ==, 320);
    g_assert_cmpint(score.combo, ==, 1);
    g_assert_cmpint(score.best_combo, ==, 2);
}

static void test_combo_bonus_is_capped(void)
{
    LlkScore score = {0};

    for (int pair = 1; pair <= 20; pair++) {
        const int before = score.earned;

        llk_score_add_match(&score, pair, pair);
        g_assert_cmpint(score.earned - before, ==, pair <= 11 ? 80 + 20 * pair : 300);
    }
    g_assert_cmpint(score.best_combo, ==, 20);
}

static void test_pair_pays_once(void)
{
    LlkScore score = {0};

    llk_score_add_match(&score, 1, 0);
    for (int i = 0; i < 3; i++) {
        llk_score_charge(&score, LLK_COST_UNDO);
        llk_score_add_match(&score, 1, 0);
    }
    g_assert_cmpint(llk_score_total(&score), ==, 10);
    g_assert_cmpint(score.best_combo, ==, 1);
    llk_score_add_match(&score, 2, 0);
    g_assert_cmpint(llk_score_total(&score), ==, 110);
}

static void test_costs(void)
{
    LlkScore score = {0};

    llk_score_charge(&score, LLK_COST_HINT);
    llk_score_charge(&score, LLK_COST_SHUFFLE);
    g_assert_cmpint(llk_score_total(&score), ==, 0);
    llk_score_add_match(&score, 1, 0);
    llk_score_add_time_bonus(&score, 7);
    g_assert_cmpint(llk_score_total(&score), ==, 100 + 70 - 150);

    score.spent = G_MAXINT - 1;
    llk_score_charge(&score, LLK_COST_UNDO);
    g_assert_cmpint(score.spent, ==, G_MAXINT);
    g_assert_cmpint(llk_score_live_combo(&score, 0), ==, 0);
}

static void test_assisted(void)
{
    LlkScore score = {0};

    llk_score_add_assisted_match(&score, 1);
    llk_score_add_match(&score, 1, 0);
    llk_score_add_time_bonus(&score, 100);
    g_assert_true(score.assisted);
    g_assert_cmpint(llk_score_total(&score), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/undo-keeps-positions", test_undo_keeps_positions);
    g_test_add_func("/history/only-a-legal-move-drops-redo", test_only_a_legal_move_drops_redo);
    g_test_add_func("/history/automatic-shuffle", test_automatic_shuffle_goes_with_its_move);
    g_test_add_func("/score/combo-window", test_combo_window);
    g_test_add_func("/score/combo-bonus-is-capped", test_combo_bonus_is_capped);
    g_test_add_func("/score/pair-pays-once", test_pair_pays_once);
    g_test_add_func("/score/costs", test_costs);
    g_test_add_func("/score/assisted", test_assisted);
    return g_test_run();
}
