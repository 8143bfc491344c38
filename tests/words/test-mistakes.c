/* Wrong and blocked pairs of words: alone, in a replay, in a challenge and in a race. */

#include "game/modes/words.h"
#include "game/race/kept-race.h"
#include "game/race/local-race.h"
#include "game/replay/recording.h"
#include "game/words/misses.h"
#include "game/words/word-sides.h"
#include "table.h"

#define LIST "times-tables"

static void play_round(Table *table)
{
    llk_session_play(table->session,
                     llk_words_request(llk_session_get_context(table->session), LIST));
}

/* The first tiles of those sides for which a move has that result. */
static LlkPair find_pair(LlkGame *game, LlkWordSide first, LlkWordSide second, LlkMoveResult result)
{
    const LlkPosition *position = llk_game_get_position(game);
    const int size = llk_position_size(position);

    for (int i = 0; i < size * size; i++) {
        const LlkPair pair = {llk_position_spot(position, i / size),
                              llk_position_spot(position, i % size)};
        LlkPosition played = *position;

        if (llk_move_play(&played, pair, NULL) == result &&
            llk_word_sides_at(position, pair.first) == first &&
            llk_word_sides_at(position, pair.second) == second)
            return pair;
    }
    return (LlkPair){0};
}

static LlkPair find_wrong(LlkGame *game)
{
    return find_pair(game, LLK_SIDE_WORD, LLK_SIDE_MEANING, LLK_MOVE_DIFFERENT_TYPES);
}

static LlkPair find_legal(LlkGame *game)
{
    return find_pair(game, LLK_SIDE_WORD, LLK_SIDE_MEANING, LLK_MOVE_LEGAL);
}

static void click(LlkGame *game, LlkPair pair)
{
    llk_game_choose(game, pair.first);
    llk_game_choose(game, pair.second);
}

static int count_mistakes(LlkGame *game)
{
    return llk_log_count_mistakes(llk_game_get_log(game));
}

static void count_signal(int *count)
{
    ++*count;
}

static void test_a_wrong_pair_ends_the_combo_and_is_kept(Table *table)
{
    play_round(table);
    table_match_well(table, 2);

    LlkGame *game = table_game(table);
    const LlkPair wrong = find_wrong(game);
    const int score = llk_score_total(llk_game_get_score(game));

    g_assert_cmpint(llk_game_get_score(game)->combo, ==, 2);
    click(game, (LlkPair){wrong.second, wrong.first});
    g_assert_null(llk_board_get_selection(table_board(table)));
    g_assert_cmpint(llk_game_get_score(game)->combo, ==, 0);
    g_assert_cmpint(llk_score_total(llk_game_get_score(game)), ==, score);

    const LlkLog *log = llk_game_get_log(game);
    g_autofree char *line = llk_command_format(llk_log_command(log, llk_log_length(log) - 1));
    g_autofree char *expected =
        g_strdup_printf("0 mistake %d,%d %d,%d", wrong.first.row, wrong.first.column,
                        wrong.second.row, wrong.second.column);

    g_assert_cmpstr(line, ==, expected);

    /* Nobody waits in a game alone, and an undo takes back the match before. */
    table_match_well(table, 1);
    g_assert_cmpint(llk_game_get_score(game)->combo, ==, 1);
    llk_game_undo(game);
    llk_game_undo(game);
    g_assert_cmpint(table_pairs_left(table), ==, 11);
    table_relaunch(table);
    g_assert_cmpint(table_pairs_left(table), ==, 11);
    g_assert_cmpint(count_mistakes(table_game(table)), ==, 1);
    g_assert_cmpuint(table->problems->len, ==, 0);
}

static void test_a_blocked_pair_and_a_change_of_mind_cost_nothing(Table *table)
{
    LlkPair blocked = {0};
    int told = 0;

    while (blocked.first.row == 0) {
        play_round(table);
        table_match_well(table, 1);
        blocked = find_pair(table_game(table), LLK_SIDE_WORD, LLK_SIDE_MEANING, LLK_MOVE_NO_PATH);
    }

    LlkGame *game = table_game(table);
    const LlkPair words = find_pair(game, LLK_SIDE_WORD, LLK_SIDE_WORD, LLK_MOVE_DIFFERENT_TYPES);

    g_signal_connect_swapped(table_board(table), "blocked", G_CALLBACK(count_signal), &told);
    click(game, blocked);
    g_assert_cmpint(told, ==, 1);
    g_assert_null(llk_board_get_selection(table_board(table)));
    click(game, words);
    g_assert_true(llk_spot_equal(*llk_board_get_selection(table_board(table)), words.second));
    g_assert_cmpint(count_mistakes(game), ==, 0);
    g_assert_cmpint(llk_game_get_score(game)->combo, ==, 1);
}

static void test_pictures_have_no_mistakes(Table *table)
{
    table_play_text(table, EASY_BOARD);
    table_match(table, (LlkPair){{1, 1}, {1, 2}});
    click(table_game(table), (LlkPair){{1, 3}, {2, 1}});
    g_assert_true(llk_spot_equal(*llk_board_get_selection(table_board(table)), (LlkSpot){2, 1}));
    g_assert_cmpint(count_mistakes(table_game(table)), ==, 0);
    g_assert_cmpint(llk_game_get_score(table_game(table))->combo, ==, 1);
}

static void test_a_replay_and_the_misses_name_the_pair(Table *table)
{
    play_round(table);

    LlkGame *game = table_game(table);
    const LlkPosition *deal = llk_game_get_deal(game);
    const LlkPair wrong = find_wrong(game);

    click(game, wrong);
    table_win(table);

    g_autoptr(LlkRecording) recording = llk_recording_new(llk_game_get_log(game));
    g_autoptr(GArray) misses = llk_misses_list(llk_game_get_log(game));
    const LlkFrame *frame = llk_recording_frame(recording, 1);
    const LlkMiss *miss = &g_array_index(misses, LlkMiss, 0);

    g_assert_cmpint(frame->kind, ==, LLK_FRAME_MISTAKE);
    g_assert_cmpmem(&frame->pair, sizeof wrong, &wrong, sizeof wrong);
    g_assert_cmpint(frame->pairs_left, ==, 12);
    g_assert_cmpuint(misses->len, ==, 1);
    g_assert_cmpint(miss->word, ==,
                    llk_word_sides_find_pair(deal, llk_position_get(deal, wrong.first)));
    g_assert_cmpint(miss->taken_for, ==,
                    llk_word_sides_find_pair(deal, llk_position_get(deal, wrong.second)));
}

static LlkLocalRace *new_races(Table *table)
{
    return llk_local_race_new(table->settings, table->store, &table->clock, 1);
}

static LlkRacer *get_racer(LlkLocalRace *races, int seat)
{
    return llk_race_get_racer(llk_local_race_get_race(races), seat);
}

/* Does what the timer would. */
static void pass(Table *table, LlkLocalRace *races, gint64 ms)
{
    table->now_ms += ms;
    llk_race_driver_run(llk_local_race_get_driver(races));
}

static void test_a_ghost_waits_after_its_mistakes(Table *table)
{
    play_round(table);
    for (int i = 0; i < 2; i++) {
        click(table_game(table), find_wrong(table_game(table)));
        table_wait(table, 500);
    }
    table_win(table);

    g_autoptr(LlkChallenge) made = llk_challenge_new(llk_game_get_log(table_game(table)),
                                                     table_setup(table), LLK_HELP_NONE, NULL);
    g_autofree char *code = llk_challenge_format(made);
    g_autoptr(LlkLocalRace) races = new_races(table);

    g_assert_true(g_str_has_prefix(code, "LLK-GHOST-3-"));
    llk_local_race_challenge(races, llk_challenge_parse(code, strlen(code), NULL),
                             LLK_GHOST_FRIEND);
    pass(table, races, LLK_COUNTDOWN_MS + 2000 + 3000 - 1);
    g_assert_cmpint(count_mistakes(llk_racer_get_game(get_racer(races, LLK_GHOST_SEAT))), ==, 2);
    g_assert_cmpint(llk_racer_get_pairs_left(get_racer(races, LLK_GHOST_SEAT)), ==, 12);
    pass(table, races, 1);
    g_assert_cmpint(llk_racer_get_pairs_left(get_racer(races, LLK_GHOST_SEAT)), ==, 0);
}

static LlkLocalRace *start_race(Table *table)
{
    LlkLocalRace *races = new_races(table);

    g_settings_set_string(table->settings, "race-thing", LIST);
    g_settings_set_boolean(table->settings, "race-items", FALSE);
    llk_local_race_deal(races, FALSE);
    pass(table, races, LLK_COUNTDOWN_MS);
    return races;
}

static void test_a_racer_waits_longer_each_time(Table *table)
{
    static const int seconds[] = {2, 3, 4, 5, 6, 6};
    g_autoptr(LlkLocalRace) races = start_race(table);
    LlkGame *game = llk_racer_get_game(get_racer(races, 0));

    for (int i = 0; i < (int)G_N_ELEMENTS(seconds); i++) {
        click(game, find_wrong(game));
        g_assert_cmpint(llk_game_get_penalty(game), ==, seconds[i]);
        pass(table, races, 1000L * seconds[i] - 1);
        click(game, find_legal(game));
        g_assert_null(llk_board_get_selection(llk_game_get_board(game)));
        g_assert_false(
            llk_game_play(game, (LlkCommand){.kind = LLK_COMMAND_MATCH, .pair = find_legal(game)}));
        pass(table, races, 1);
        click(game, find_legal(game));
        g_assert_cmpint(llk_game_get_pairs_left(game), ==, 11 - i);
    }
}

static void test_neither_a_pause_nor_a_restart_shortens_the_wait(Table *table)
{
    g_autoptr(LlkLocalRace) races = start_race(table);
    LlkGame *game = llk_racer_get_game(get_racer(races, 0));

    click(game, find_wrong(game));
    llk_local_race_set_paused(races, TRUE);
    pass(table, races, 60000);
    g_clear_object(&races);
    table_relaunch(table);
    races = new_races(table);
    g_assert_true(llk_local_race_resume(races, LLK_AGAINST_COMPUTER));
    llk_local_race_set_paused(races, FALSE);
    game = llk_racer_get_game(get_racer(races, 0));
    g_assert_cmpint(llk_game_get_penalty(game), ==, 2);

    while (!llk_racer_is_done(get_racer(races, 0))) {
        pass(table, races, 2000);
        click(game, find_legal(game));
    }
    pass(table, races, 1);

    g_autoptr(GArray) kept = llk_store_list_races(table->store, 1);
    g_autoptr(LlkCourse) course = NULL;
    g_autoptr(LlkRaceLog) log =
        llk_kept_race_load(table->store, &g_array_index(kept, LlkRaceResult, 0), &course);

    g_assert_cmpint(llk_log_count_mistakes(llk_race_log_lane(log, 0)->log), ==, 1);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/mistakes/wrong-pair", test_a_wrong_pair_ends_the_combo_and_is_kept);
    table_add("/mistakes/blocked-pair", test_a_blocked_pair_and_a_change_of_mind_cost_nothing);
    table_add("/mistakes/pictures", test_pictures_have_no_mistakes);
    table_add("/mistakes/replay", test_a_replay_and_the_misses_name_the_pair);
    table_add("/mistakes/ghost", test_a_ghost_waits_after_its_mistakes);
    table_add("/mistakes/race", test_a_racer_waits_longer_each_time);
    table_add("/mistakes/race-journal", test_neither_a_pause_nor_a_restart_shortens_the_wait);
    return g_test_run();
}
