#include "game/modes/practice.h"
#include "game/replay/playback.h"
#include "table.h"

/* Winnable, until its first two tiles in column 1 are taken. */
#define TRAP "time: 60\n2 1 3 2\n2 3 1 3\n1 2 3 1\n"

static const LlkPair wrong_pair = {{1, 1}, {2, 1}};
static const LlkPair easy_pairs[] = {
    {{1, 1}, {1, 2}}, {{1, 3}, {1, 4}}, {{2, 1}, {2, 2}}, {{2, 3}, {2, 4}}};
static const LlkEffort usual_effort = {LLK_REVIEW_ASKS, NULL};

static LlkRecording *record(const Table *table)
{
    return llk_recording_new(llk_game_get_log(table_game(table)));
}

static const LlkFinding *finding_at(const GArray *findings, guint index)
{
    g_assert_cmpuint(index, <, findings->len);
    return &g_array_index(findings, LlkFinding, index);
}

static void win_easy_board(Table *table, const int waits_ms[4])
{
    table_play_text(table, EASY_BOARD);
    table_click(table, 1, 1);
    table_click(table, 1, 1);
    for (int i = 0; i < 4; i++) {
        table_wait(table, waits_ms[i]);
        table_match(table, easy_pairs[i]);
    }
}

/* The first legal pair each time, which sooner or later needs a shuffle. */
static void match_blindly(Table *table)
{
    g_autoptr(GArray) pairs = llk_move_list(table_position(table));

    table_match(table, g_array_index(pairs, LlkPair, 0));
    table_settle(table);
}

static void test_frames_know_the_fuse(Table *table)
{
    LlkEffect effect;

    table_play_text(table, "1 1 2f 2\n3 3 4 4\n");
    table_match(table, easy_pairs[0]);
    table_match(table, easy_pairs[1]);

    g_autoptr(LlkRecording) recording = record(table);

    for (int i = 0; i < 3; i++) {
        llk_recording_get_effect(recording, i, &effect);
        g_assert_cmpint(effect.firecrackers, ==, i == 2);
        g_assert_cmpint(llk_recording_frame(recording, i)->fuse_left, ==, 4 - i);
    }
}

static void test_frames_follow_the_game(Table *table)
{
    g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(LlkPosition));
    static const LlkFrameKind kinds[] = {LLK_FRAME_DEAL,       LLK_FRAME_MATCH,  LLK_FRAME_UNDO,
                                         LLK_FRAME_REDO,       LLK_FRAME_HINT,   LLK_FRAME_SHUFFLE,
                                         LLK_FRAME_AUTO_MATCH, LLK_FRAME_TIME_UP};

    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (kinds[i] == LLK_FRAME_MATCH)
            table_match_well(table, 1);
        else if (kinds[i] == LLK_FRAME_UNDO)
            llk_game_undo(table_game(table));
        else if (kinds[i] == LLK_FRAME_REDO)
            llk_game_redo(table_game(table));
        else if (kinds[i] == LLK_FRAME_HINT)
            table_hint(table);
        else if (kinds[i] == LLK_FRAME_SHUFFLE)
            table_shuffle(table);
        else if (kinds[i] == LLK_FRAME_AUTO_MATCH)
            table_auto_remove(table);
        else if (kinds[i] == LLK_FRAME_TIME_UP)
            table_wait(table, llk_game_get_time_limit(table_game(table)) * (gint64)1000);
        g_array_append_vals(seen, table_position(table), 1);
    }

    g_autoptr(LlkRecording) recording = record(table);

    g_assert_cmpint(llk_recording_length(recording), ==, G_N_ELEMENTS(kinds));
    for (int i = 0; i < llk_recording_length(recording); i++) {
        const LlkFrame *frame = llk_recording_frame(recording, i);

        g_assert_cmpint(frame->kind, ==, kinds[i]);
        g_assert_true(
            llk_position_equal(&frame->step->position, &g_array_index(seen, LlkPosition, i)));
        /* Though most happened at one instant, each has its own stretch of the timeline. */
        g_assert_cmpint(llk_recording_find(recording, frame->at_ms), ==, i);
        g_assert_cmpint(llk_recording_time_at(recording, frame->at_ms), ==, frame->time_ms);
    }
    g_assert_cmpint(llk_recording_last(recording)->score, ==,
                    llk_score_total(llk_game_get_score(table_game(table))));

    g_autoptr(GArray) trace = llk_recording_trace(recording, 7);
    g_assert_cmpmem(trace->data, trace->len * sizeof(int), ((int[]){0, 1, 5, 6}), 4 * sizeof(int));
}

static void test_longest_searches(Table *table)
{
    win_easy_board(table, (int[]){4000, 9000, 3500, 5000});

    g_autoptr(LlkRecording) recording = record(table);
    g_autoptr(GArray) findings = llk_review(recording, usual_effort);

    g_assert_cmpuint(findings->len, ==, 3);
    g_assert_cmpint(finding_at(findings, 0)->search_ms, ==, 4000);
    g_assert_cmpint(finding_at(findings, 1)->search_ms, ==, 9000);
    g_assert_cmpint(finding_at(findings, 1)->frame, ==, 1);
    g_assert_cmpuint(finding_at(findings, 1)->pairs->len, ==, 3);
    g_assert_cmpint(finding_at(findings, 2)->frame, ==, 3);
}

static void test_search_outlasts_the_clock(Table *table)
{
    table_play_text(table, EASY_BOARD);
    table_match(table, easy_pairs[0]);
    table_wait(table, 60000);
    llk_game_keep_playing(table_game(table));
    table_wait(table, 5000);
    table_win(table);

    g_autoptr(LlkRecording) recording = record(table);
    g_autoptr(GArray) findings = llk_review(recording, usual_effort);

    g_assert_cmpuint(findings->len, ==, 1);
    g_assert_cmpint(finding_at(findings, 0)->search_ms, ==, 65000);
}

static void assert_dead_end_is_true(const LlkRecording *recording, const LlkFinding *finding)
{
    LlkPosition before = llk_recording_frame(recording, finding->frame)->step->position;

    g_assert_cmpint(
        solve_fully(&llk_recording_frame(recording, finding->end)->step->position, NULL), ==,
        LLK_VERDICT_UNWINNABLE);
    g_assert_cmpuint(finding->pairs->len, ==, finding->kind == LLK_FINDING_DEAD_END);
    if (finding->kind != LLK_FINDING_DEAD_END)
        return;
    g_assert_cmpint(llk_move_play(&before, g_array_index(finding->pairs, LlkPair, 0), NULL), ==,
                    LLK_MOVE_LEGAL);
    g_assert_cmpint(solve_fully(&before, NULL), ==, LLK_VERDICT_WINNABLE);
}

static void test_dead_end(Table *table)
{
    table_play_text(table, TRAP);
    table_match_well(table, 1);
    llk_game_undo(table_game(table));
    table_match(table, wrong_pair);
    llk_game_undo(table_game(table));
    llk_game_redo(table_game(table));
    while (table_pairs_left(table) > 0)
        match_blindly(table);

    g_autoptr(LlkRecording) recording = record(table);
    g_autoptr(GArray) findings = llk_review(recording, usual_effort);

    g_assert_cmpint(finding_at(findings, 0)->kind, ==, LLK_FINDING_DEAD_END);
    g_assert_cmpint(finding_at(findings, 0)->frame, ==, 2);
    g_assert_cmpint(finding_at(findings, 0)->end, ==, 3);
    assert_dead_end_is_true(recording, finding_at(findings, 0));
}

static void test_needless_shuffle_blames_nothing(Table *table)
{
    table_play_text(table, EASY_BOARD);
    table_match(table, easy_pairs[0]);
    table_shuffle(table);
    table_win(table);

    g_autoptr(LlkRecording) recording = record(table);
    g_autoptr(GArray) findings = llk_review(recording, usual_effort);

    g_assert_cmpuint(findings->len, ==, 0);
}

static void test_dead_from_start(Table *table)
{
    table_play_text(table, "1 2 3 3\n2 1 . .\n");
    while (table_pairs_left(table) > 0)
        match_blindly(table);

    g_autoptr(LlkRecording) recording = record(table);
    g_autoptr(GArray) findings = llk_review(recording, usual_effort);

    g_assert_cmpint(finding_at(findings, 0)->kind, ==, LLK_FINDING_DEAD_FROM_START);
    g_assert_cmpint(finding_at(findings, 0)->frame, ==, 0);
}

/* A dealt board seldom gets stuck, and one that is thrown together often does. */
static char *scatter_tiles(GRand *random, const char *slide)
{
    GString *text = g_string_new(NULL);
    int tiles[30] = {0};

    for (int i = 0; i < 30; i++) {
        const int other = g_rand_int_range(random, 0, i + 1);

        tiles[i] = tiles[other];
        tiles[other] = i / 2 % 11 + 1;
    }
    g_string_printf(text, "slide: %s\n", slide);
    for (int i = 0; i < 30; i++)
        g_string_append_printf(text, "%d%c", tiles[i], i % 6 == 5 ? '\n' : ' ');
    return g_string_free(text, FALSE);
}

/* With no budget it may know less, but what it says must still hold. */
static void test_claims_hold(Table *table)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    int checked = 0;

    for (int game = 0; game < 16; game++) {
        g_autofree char *text = scatter_tiles(random, game % 2 == 0 ? "none" : "down");

        table_play_text(table, text);
        while (table_pairs_left(table) > 0)
            match_blindly(table);

        g_autoptr(LlkRecording) recording = record(table);

        for (int asks = 0; asks <= LLK_REVIEW_ASKS; asks += LLK_REVIEW_ASKS) {
            g_autoptr(GArray) findings = llk_review(recording, (LlkEffort){asks, NULL});

            g_assert_cmpint(
                findings->len > 0, ==,
                llk_log_has(llk_game_get_log(table_game(table)), LLK_COMMAND_FREE_SHUFFLE));
            for (guint i = 0; i < findings->len; i++, checked++)
                assert_dead_end_is_true(recording, finding_at(findings, i));
        }
    }
    g_assert_cmpint(checked, >, 0);
}

static void test_import_steps_evenly(Table *table)
{
    table_play_text(table, EASY_BOARD);

    g_autoptr(LlkLog) log = llk_log_new(table_position(table), NULL, 0);
    const LlkCommand commands[] = {
        {.kind = LLK_COMMAND_MATCH, .pair = easy_pairs[0]},
        {.kind = LLK_COMMAND_MATCH, .pair = easy_pairs[1]},
        {.kind = LLK_COMMAND_SET_SCORE,
         .time_ms = 40000,
         .score = {.earned = 777, .pairs_paid = 2}},
        {.kind = LLK_COMMAND_MATCH, .time_ms = 48000, .pair = easy_pairs[2]},
        {.kind = LLK_COMMAND_MATCH, .time_ms = 52000, .pair = easy_pairs[3]},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_assert_true(llk_log_append(log, &commands[i], NULL));

    g_autoptr(LlkRecording) recording = llk_recording_new(log);
    g_autoptr(GArray) findings = llk_review(recording, usual_effort);

    g_assert_cmpint(llk_recording_frame(recording, 1)->at_ms, ==, 1000);
    g_assert_cmpint(llk_recording_frame(recording, 2)->at_ms, ==, 2000);
    g_assert_cmpint(llk_recording_frame(recording, 3)->at_ms, ==, 10000);
    g_assert_false(llk_recording_frame(recording, 1)->has_figures);
    g_assert_cmpint(llk_recording_frame(recording, 2)->score, ==, 777);
    g_assert_cmpuint(findings->len, ==, 1);
    g_assert_cmpint(finding_at(findings, 0)->search_ms, ==, 4000);
}

static void test_playback(Table *table)
{
    win_easy_board(table, (int[]){1000, 4000, 1000, 6000});

    g_autoptr(LlkPlayback) playback =
        llk_playback_new(table_setup(table), llk_game_get_log(table_game(table)), &table->clock);

    llk_playback_set_playing(playback, TRUE);
    table->now_ms += 1500;
    llk_playback_next_speed(playback);
    table->now_ms += 2000;
    llk_playback_tick(playback);
    g_assert_cmpint(llk_playback_get_at_ms(playback), ==, 5500);
    g_assert_cmpint(llk_playback_get_index(playback), ==, 2);

    llk_playback_step(playback, -1);
    g_assert_false(llk_playback_is_playing(playback));
    g_assert_null(g_main_context_find_source_by_user_data(NULL, playback));
    g_assert_cmpint(llk_playback_get_finding(playback)->search_ms, ==, 4000);
    llk_playback_skip(playback, 1);
    g_assert_cmpint(llk_playback_get_finding(playback)->search_ms, ==, 6000);
    llk_playback_skip(playback, 1);
    llk_playback_step(playback, 1);
    g_assert_cmpint(llk_playback_get_frame(playback)->pairs_left, ==, 0);

    llk_playback_set_playing(playback, TRUE);
    g_assert_cmpint(llk_playback_get_index(playback), ==, 0);
    table->now_ms += 60000;
    llk_playback_tick(playback);
    g_assert_cmpint(llk_playback_get_at_ms(playback), ==, 12000);
    g_assert_false(llk_playback_is_playing(playback));
    llk_playback_seek(playback, -5);
    g_assert_cmpint(llk_playback_get_at_ms(playback), ==, 0);
}

static void play_on(Table *table, int frame)
{
    g_autoptr(LlkRecording) recording = record(table);

    llk_session_play(table->session, llk_practice_request(table_game(table), recording, frame));
    g_assert_true(llk_mode_of(table_game(table)) == &llk_practice_mode);
    g_assert_true(llk_position_equal(table_position(table),
                                     &llk_recording_frame(recording, frame)->step->position));
    llk_game_set_paused(table_game(table), FALSE);
}

static void test_practice(Table *table)
{
    table_match_well(table, 2);
    table_shuffle(table);
    table_match_well(table, 2);

    g_autoptr(LlkGame) classic = g_object_ref(table_game(table));
    const int length = llk_log_length(llk_game_get_log(classic));

    play_on(table, 4);

    const LlkPosition start = *table_position(table);

    g_assert_true(llk_practice_is_fresh(table_game(table)));
    g_assert_cmpint(llk_game_get_marks(table_game(table)), ==, LLK_DEAL_PLAYED);
    g_assert_cmpint(llk_game_get_time_limit(table_game(table)), ==, 0);
    g_assert_cmpint(llk_score_total(llk_game_get_score(table_game(table))), ==, 0);
    table_win(table);
    g_assert_cmpuint(table_count_bests(table), ==, 0);
    g_assert_cmpint(llk_log_length(llk_game_get_log(classic)), ==, length);

    llk_session_restart(table->session);
    g_assert_true(llk_position_equal(table_position(table), &start));
    table_relaunch(table);
    g_assert_true(llk_position_equal(table_position(table), &start));
    table_switch(table, "classic");
    g_assert_true(llk_position_equal(table_position(table), llk_game_get_position(classic)));
    g_assert_false(llk_game_get_marks(table_game(table)) & LLK_DEAL_ASSISTED);
}

static void test_practice_is_assisted_from_there_on(Table *table)
{
    table_auto_remove(table);
    table_match_well(table, 1);
    play_on(table, 2);
    g_assert_false(llk_game_get_score(table_game(table))->assisted);

    table_start_afresh(table);
    table_match_well(table, 2);
    play_on(table, 1);
    table_auto_remove(table);
    table_switch(table, "classic");
    g_assert_true(llk_game_get_marks(table_game(table)) & LLK_DEAL_ASSISTED);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/replay/frames-follow-the-game", test_frames_follow_the_game);
    table_add("/replay/frames-know-the-fuse", test_frames_know_the_fuse);
    table_add("/replay/import-steps-evenly", test_import_steps_evenly);
    table_add("/replay/playback", test_playback);
    table_add("/review/longest-searches", test_longest_searches);
    table_add("/review/search-outlasts-the-clock", test_search_outlasts_the_clock);
    table_add("/review/dead-end", test_dead_end);
    table_add("/review/dead-from-start", test_dead_from_start);
    table_add("/review/needless-shuffle-blames-nothing", test_needless_shuffle_blames_nothing);
    table_add("/review/claims-hold", test_claims_hold);
    table_add("/practice/disturbs-nothing", test_practice);
    table_add("/practice/is-assisted-from-there-on", test_practice_is_assisted_from_there_on);
    return g_test_run();
}
