/* What a race leaves behind: points for the rank, a score in the series, and a replay. */

#include "game/preferences.h"
#include "game/race/kept-race.h"
#include "game/race/local-race.h"
#include "game/race/race-results.h"
#include "game/race/referee.h"
#include "game/race/series.h"
#include "game/replay/narration.h"
#include "game/replay/review.h"
#include "track.h"

typedef struct {
    GSettings *settings;
    LlkStore *store;
    LlkLocalRace *races;
    char *folder;
} Fixture;

static void set_up(Fixture *f, gconstpointer data)
{
    f->settings = llk_preferences_new();
    f->folder = g_dir_make_tmp("llk-race-XXXXXX", NULL);
    f->store = llk_store_new(f->folder);
    f->races = llk_local_race_new(f->settings, f->store, &track_clock, 25);
    g_settings_set_enum(f->settings, "race-strength", LLK_STRENGTH_QUICK);
    g_settings_set_boolean(f->settings, "race-items", FALSE);
}

static void tear_down(Fixture *f, gconstpointer data)
{
    g_assert_finalize_object(f->races);
    llk_store_flush(f->store);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_object_unref(f->store);
    g_object_unref(f->settings);
    track_remove_folder(f->folder);
    g_free(f->folder);
}

static LlkRace *get_race(const Fixture *f)
{
    return llk_local_race_get_race(f->races);
}

/* Up to that many pairs, with a pause before each. */
static void play(const Fixture *f, int pairs, int pause_ms)
{
    LlkRacer *own = llk_race_get_own_racer(get_race(f));
    LlkRaceDriver *driver = llk_local_race_get_driver(f->races);

    track_run_until(driver, 0);
    while (pairs > 0 && !llk_racer_is_done(own)) {
        track_run_until(driver, llk_race_get_time_ms(get_race(f)) + pause_ms);
        if (llk_move_exists(llk_game_get_position(llk_racer_get_game(own)))) {
            track_click_a_pair(get_race(f));
            pairs--;
        }
    }
}

static void win(const Fixture *f)
{
    play(f, G_MAXINT, 100);
}

static void lose(const Fixture *f)
{
    play(f, G_MAXINT, 20000);
}

static void assert_score(const Fixture *f, int own, int rival)
{
    const LlkSeriesScore score = llk_race_series_get_score(f->store, get_race(f));

    g_assert_cmpint(score.own, ==, own);
    g_assert_cmpint(score.rival, ==, rival);
}

static void assert_career(const Fixture *f, guint n_races, int points)
{
    g_autoptr(GArray) races = llk_store_list_races(f->store, G_MAXINT);

    g_assert_cmpuint(races->len, ==, n_races);
    g_assert_cmpint(llk_race_rank_get(f->store).points, ==, points);
}

static void test_ladder(void)
{
    int level = 0;

    for (int points = 0; points < 300; points++) {
        const LlkRaceRank rank = llk_race_rank_at(points);

        level += points > 0 && points == llk_race_rank_at(points - 1).next;
        g_assert_cmpint(rank.level, ==, level);
        g_assert_cmpint(rank.first, <=, points);
        g_assert_true(rank.next > points || (rank.next == 0 && level == LLK_N_RANKS - 1));
    }
    g_assert_cmpint(level, ==, LLK_N_RANKS - 1);
    g_assert_cmpint(llk_race_rank_at(1).level, ==, 1);
}

static void test_only_wins_raise_the_rank(Fixture *f, gconstpointer data)
{
    llk_local_race_deal(f->races, FALSE);
    llk_local_race_rematch(f->races);
    assert_career(f, 0, 0);
    win(f);
    assert_career(f, 1, 3);
    g_assert_cmpint(llk_race_results_get_outcome(get_race(f))->before.level, ==, 0);
    g_assert_cmpint(llk_race_results_get_outcome(get_race(f))->after.level, ==, 1);
    llk_local_race_rematch(f->races);
    lose(f);
    assert_career(f, 2, 3);

    /* Left while ahead. */
    llk_local_race_rematch(f->races);
    play(f, 3, 10);
    llk_local_race_end(f->races);
    assert_career(f, 3, 3);
    assert_score(f, 1, 1);
}

static void test_series(Fixture *f, gconstpointer data)
{
    llk_local_race_deal(f->races, FALSE);

    g_autoptr(LlkRaceSetup) first = llk_race_setup_copy(llk_race_get_setup(get_race(f)));

    win(f);
    assert_score(f, 1, 0);
    g_object_unref(f->races);
    f->races = llk_local_race_new(f->settings, f->store, &track_clock, 26);
    llk_local_race_deal(f->races, FALSE);
    g_assert_false(llk_position_equal(&first->deal, &llk_race_get_setup(get_race(f))->deal));
    for (int seat = 0; seat < first->n_seats; seat++) {
        g_assert_cmpint(llk_race_get_setup(get_race(f))->seats[seat].picture, ==,
                        first->seats[seat].picture);
        g_assert_cmpint(llk_race_get_setup(get_race(f))->seats[seat].pace, ==,
                        first->seats[seat].pace);
    }

    /* Given up while behind. */
    play(f, 1, 20000);
    llk_local_race_rematch(f->races);
    assert_score(f, 1, 1);
    win(f);
    assert_score(f, 2, 1);
    llk_local_race_begin_series(f->races);
    assert_score(f, 0, 0);
    win(f);
    g_settings_set_enum(f->settings, "race-strength", LLK_STRENGTH_RELAXED);
    llk_local_race_rematch(f->races);
    assert_score(f, 0, 0);
}

static void finish_row(LlkRace *race, int seat, int step_ms)
{
    g_autofree char *finish = g_strdup_printf("%d finish", seat);

    for (int pair = 1; pair <= 8; pair++) {
        g_autofree char *match = g_strdup_printf("%d play %d match 1,%d 1,%d", seat, pair * step_ms,
                                                 2 * pair - 1, 2 * pair);

        g_assert_true(track_append(race, match));
    }
    g_assert_true(track_append(race, finish));
}

static void test_room_race_counts_once(Fixture *f, gconstpointer data)
{
    g_autoptr(LlkRaceSetup) setup = track_new_row(2, NULL);
    g_autoptr(LlkRace) watched = llk_race_new(setup, LLK_NO_SEAT, &track_clock);
    g_autoptr(LlkRace) played = llk_race_new(setup, 1, &track_clock);
    g_autoptr(LlkRace) rejoined = llk_race_new(setup, 1, &track_clock);

    llk_race_results_follow_room(f->store, watched);
    finish_row(watched, 1, 100);
    assert_career(f, 0, 0);
    llk_race_results_follow_room(f->store, played);
    finish_row(played, 1, 100);
    assert_career(f, 1, 3);
    finish_row(rejoined, 1, 100);
    llk_race_results_follow_room(f->store, rejoined);
    assert_career(f, 1, 3);
    g_assert_cmpint(llk_race_results_get_outcome(rejoined)->before.points, ==, 3);
}

static void challenge(const Fixture *f, LlkGhostOrigin origin, int pairs)
{
    g_autoptr(GArray) proof = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    LlkPosition deal;

    llk_position_init(&deal, 1, 2 * pairs, LLK_SLIDE_NONE, 1);
    for (int i = 1; i <= pairs; i++)
        g_array_append_vals(proof, &(LlkPair){{1, 2 * i - 1}, {1, 2 * i}}, 1);

    g_autoptr(LlkLog) log = llk_log_new(&deal, proof, 0);

    for (int i = 0; i < pairs; i++)
        g_assert_true(llk_log_append(log,
                                     &(LlkCommand){.kind = LLK_COMMAND_MATCH,
                                                   .time_ms = 5000 * (gint64)(i + 1),
                                                   .pair = g_array_index(proof, LlkPair, i)},
                                     NULL));
    llk_local_race_challenge(f->races, llk_challenge_new(log, &(LlkSetup){0}, LLK_HELP_NONE, NULL),
                             origin);
}

static void test_a_ghost_pays_once(Fixture *f, gconstpointer data)
{
    challenge(f, LLK_GHOST_OWN, 3);
    win(f);
    assert_career(f, 1, 0);
    challenge(f, LLK_GHOST_FRIEND, 4);
    win(f);
    assert_career(f, 2, 2);
    llk_local_race_rematch(f->races);
    win(f);
    assert_career(f, 3, 2);
}

static void test_replay(Fixture *f, gconstpointer data)
{
    static const char *const entries[] = {
        "0 play 100 match 1,1 1,2",
        "1 play 200 match 1,1 1,2",
        "1 play 300 match 1,3 1,4",
        "1 play 400 use mirror 1 0",
        "1 attack 1900",
        "0 play 500 use bomb 0 1,3 1,4",
        "0 play 1900 hit mirror CAgHBwYGBQUEBAMDAAAAAA==",
        "0 play 9000 match 1,1 1,2",
    };
    static const char *const told[] = {"The board at the start", "A pair was matched",
                                       "You used a Bomb", "A Mirror hit you", "A pair was matched"};
    g_autoptr(LlkRaceSetup) setup =
        track_new_row(2, (LlkItem[]){LLK_ITEM_BOMB, LLK_ITEM_MIRROR, LLK_ITEM_NONE});
    g_autoptr(LlkRace) race = llk_race_new(setup, 0, &track_clock);
    g_autoptr(LlkCourse) course = NULL;
    LlkRaceResult result;

    llk_race_results_follow_room(f->store, race);
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        g_assert_true(track_append(race, entries[i]));
    llk_referee_end(race);
    g_assert_true(llk_store_find_race(f->store, llk_race_results_get_outcome(race)->id, &result));
    g_assert_cmpint(result.pairs_left, ==, 5);

    g_autoptr(LlkRaceLog) log = llk_kept_race_load(f->store, &result, &course);
    g_autoptr(LlkRecording) recording = llk_recording_new(llk_race_log_lane(log, 0)->log);
    g_autoptr(GArray) findings = llk_review(recording, (LlkEffort){.asks = LLK_REVIEW_ASKS});

    g_assert_cmpint(llk_recording_length(recording), ==, G_N_ELEMENTS(told));
    for (int i = 0; i < llk_recording_length(recording); i++) {
        g_autofree char *text = llk_narrate_frame(recording, i);

        g_assert_true(g_str_has_suffix(text, told[i]));
    }
    g_assert_true(llk_position_equal(&llk_recording_last(recording)->step->position,
                                     llk_log_position(llk_race_get_lane(race, 0)->log)));
    g_assert_cmpuint(findings->len, ==, 1);
    g_assert_cmpint(g_array_index(findings, LlkFinding, 0).search_ms, ==, 7100);
    g_assert_cmpint(llk_course_get_place(course, 0, 250), ==, 1);
    g_assert_cmpint(llk_course_get_place(course, 0, 600), ==, 2);
    g_assert_cmpint(llk_course_get_place(course, 0, LLK_NEVER), ==, result.place);
    g_assert_cmpint(llk_course_get_pairs_left(course, 1, 299), ==, 7);
    g_assert_cmpint(llk_course_get_pairs_left(course, 1, 300), ==, 6);
}

static void test_unsound_lines_are_refused(Fixture *f, gconstpointer data)
{
    g_autoptr(LlkRaceSetup) setup = track_new_row(2, NULL);
    g_autofree char *heading = llk_race_setup_format(setup);
    g_autofree char *illegal = g_strconcat(heading, "\n0 play 100 match 1,1 1,3", NULL);
    g_autofree char *stranger = g_strconcat(heading, "\n9 finish", NULL);
    const char *const texts[] = {"", "\n", "race-1", illegal, stranger, heading};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        LlkRaceResult result = {.id = {(char)('a' + i)}, .seat = texts[i] == heading ? 2 : 0};
        LlkCourse *course = NULL;

        llk_store_add_race(f->store, &result, texts[i]);
        g_assert_null(llk_kept_race_load(f->store, &result, &course));
        g_assert_null(course);
    }
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/race/results/ladder", test_ladder);
    add("/race/results/only-wins-raise-the-rank", test_only_wins_raise_the_rank);
    add("/race/results/series", test_series);
    add("/race/results/room-race-counts-once", test_room_race_counts_once);
    add("/race/results/a-ghost-pays-once", test_a_ghost_pays_once);
    add("/race/results/replay", test_replay);
    add("/race/results/unsound-lines-are-refused", test_unsound_lines_are_refused);
    return g_test_run();
}
