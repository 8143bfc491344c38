/* The race of two people at one machine. */

#include "core/player.h"
#include "game/preferences.h"
#include "game/race/local-race.h"
#include "game/race/race-results.h"
#include "game/race/series.h"
#include "store/player/journals.h"
#include "store/words/built-in.h"
#include "track.h"

#define JOURNAL "side-by-side"
#define STEP_MS 50

static const LlkSides by_touch = {TRUE, LLK_USUAL_HEAD_START_PERCENT};
static const LlkSides by_keys = {FALSE, LLK_USUAL_HEAD_START_PERCENT};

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
    f->races = llk_local_race_new(f->settings, f->store, &track_clock, 28);
    llk_local_race_set_sides(f->races, by_touch);
}

static void tear_down(Fixture *f, gconstpointer data)
{
    g_assert_finalize_object(f->races);
    llk_store_flush(f->store);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_object_unref(f->store);
    g_settings_reset(f->settings, "race-thing");
    for (int seat = 0; seat < LLK_N_HALVES; seat++) {
        g_settings_reset(f->settings, llk_half_keys[seat].name);
        g_settings_reset(f->settings, llk_half_keys[seat].picture);
    }
    g_object_unref(f->settings);
    track_remove_folder(f->folder);
    g_free(f->folder);
}

static LlkRace *get_race(const Fixture *f)
{
    return llk_local_race_get_race(f->races);
}

static LlkRacer *get_racer(const Fixture *f, int seat)
{
    return llk_race_get_racer(get_race(f), seat);
}

static LlkGame *get_game(const Fixture *f, int seat)
{
    return llk_racer_get_game(get_racer(f, seat));
}

static int count_matched(const Fixture *f, int seat)
{
    return (int)llk_race_get_setup(get_race(f))->proof->len -
           llk_racer_get_pairs_left(get_racer(f, seat));
}

/* Each driver runs only when it has asked to. */
static void wait_ms(const Fixture *f, int ms)
{
    for (int waited = 0; waited < ms; waited += STEP_MS) {
        track_turn_clock(STEP_MS);
        for (int seat = 0; seat < LLK_N_HALVES; seat++) {
            LlkRaceDriver *driver = llk_local_race_get_driver_of(f->races, seat);

            if (llk_race_driver_get_due_ms(driver) <= llk_race_get_time_ms(get_race(f)))
                llk_race_driver_run(driver);
        }
    }
}

static void try_a_pair(const Fixture *f, int seat)
{
    LlkPair pair;

    if (llk_player_find_plainest(llk_game_get_position(get_game(f, seat)), &pair)) {
        llk_game_choose(get_game(f, seat), pair.first);
        llk_game_choose(get_game(f, seat), pair.second);
    }
    wait_ms(f, 2 * STEP_MS);
}

static void finish(const Fixture *f, int seat)
{
    for (int tries = 0; !llk_racer_is_done(get_racer(f, seat)); tries++) {
        g_assert_cmpint(tries, <, 1000);
        try_a_pair(f, seat);
    }
}

static void start(const Fixture *f)
{
    llk_local_race_deal_side_by_side(f->races, FALSE);
    wait_ms(f, LLK_COUNTDOWN_MS);
}

/* With no word to the race, as after a kill. */
static gboolean relaunch(Fixture *f)
{
    g_object_unref(f->races);
    f->races = llk_local_race_new(f->settings, f->store, &track_clock, 29);
    return llk_local_race_resume(f->races, LLK_AGAINST_NEIGHBOUR);
}

static void assert_score(const Fixture *f, int first, int second)
{
    const LlkSeriesScore score = llk_race_series_get_score(f->store, get_race(f));

    g_assert_cmpint(score.own, ==, first);
    g_assert_cmpint(score.rival, ==, second);
}

static void test_choices_interleave(Fixture *f, gconstpointer data)
{
    LlkPair pair;

    start(f);
    g_assert_true(llk_player_find_plainest(llk_game_get_position(get_game(f, 0)), &pair));
    llk_game_choose(get_game(f, 0), pair.first);
    llk_game_choose(get_game(f, 1), pair.second);
    g_assert_cmpint(count_matched(f, 0) + count_matched(f, 1), ==, 0);
    llk_game_choose(get_game(f, 0), pair.second);
    llk_game_choose(get_game(f, 1), pair.first);
    g_assert_cmpint(count_matched(f, 0), ==, 1);
    g_assert_cmpint(count_matched(f, 1), ==, 1);
}

static void test_the_keys_start_ahead(Fixture *f, gconstpointer data)
{
    llk_local_race_set_sides(f->races, by_keys);
    start(f);

    const int head_start_ms = llk_racer_get_seat(get_racer(f, 0))->head_start_ms;

    g_assert_cmpint(head_start_ms, >, 5000);
    g_assert_cmpint(llk_racer_get_countdown(get_racer(f, 1)), ==, head_start_ms / 1000);
    try_a_pair(f, 0);
    try_a_pair(f, 1);
    g_assert_cmpint(count_matched(f, 0), ==, 1);
    g_assert_cmpint(count_matched(f, 1), ==, 0);
    wait_ms(f, head_start_ms);
    try_a_pair(f, 1);
    g_assert_cmpint(count_matched(f, 1), ==, 1);
}

static void test_seating_anew(Fixture *f, gconstpointer data)
{
    llk_local_race_deal_side_by_side(f->races, TRUE);

    const LlkPosition deal = llk_race_get_setup(get_race(f))->deal;

    g_assert_cmpint(llk_racer_get_seat(get_racer(f, 0))->head_start_ms, ==, 0);
    for (int seat = 0; seat < LLK_N_HALVES; seat++) {
        g_settings_set_string(f->settings, llk_half_keys[seat].name, " Mei ");
        g_settings_set_int(f->settings, llk_half_keys[seat].picture, LLK_N_TYPES);
    }
    llk_local_race_set_sides(f->races, (LlkSides){FALSE, 200});
    g_assert_true(relaunch(f));
    g_assert_true(llk_position_equal(&deal, &llk_race_get_setup(get_race(f))->deal));
    g_assert_cmpint(llk_local_race_get_sides(f->races).head_start_percent, ==, 200);
    g_assert_cmpfloat_with_epsilon(llk_racer_get_seat(get_racer(f, 0))->head_start_ms,
                                   2 * llk_sides_get_head_start_ms(by_keys, &deal), 1001);
    g_assert_cmpstr(llk_racer_get_seat(get_racer(f, 0))->name, ==, "Mei");
    g_assert_cmpstr(llk_racer_get_seat(get_racer(f, 1))->name, ==, "Mei 2");
    g_assert_cmpint(llk_racer_get_seat(get_racer(f, 1))->picture, ==, 1);

    /* Never once it has begun. */
    llk_local_race_set_paused(f->races, FALSE);
    wait_ms(f, LLK_COUNTDOWN_MS);
    try_a_pair(f, 0);
    llk_local_race_set_sides(f->races, by_touch);
    g_assert_cmpint(count_matched(f, 0), ==, 1);
}

static void store_row(Fixture *f, const LlkItem *items, int n_seats, const char *sides)
{
    g_autoptr(LlkRaceSetup) setup = track_new_row(n_seats, items);
    g_autofree char *heading = llk_race_setup_format(setup);

    llk_store_replace_journal(f->store, JOURNAL, (const char *const[]){heading, sides}, 2);
}

static void test_attacks_cross_over(Fixture *f, gconstpointer data)
{
    store_row(f, (const LlkItem[]){LLK_ITEM_BLINDFOLD, LLK_ITEM_NONE}, LLK_N_HALVES, "touch 100");
    g_assert_true(relaunch(f));
    llk_local_race_set_paused(f->races, FALSE);
    wait_ms(f, LLK_COUNTDOWN_MS);
    for (int seat = 0; seat < LLK_N_HALVES; seat++) {
        try_a_pair(f, seat);
        g_assert_true(llk_race_driver_use(llk_local_race_get_driver_of(f->races, seat), 0));
        wait_ms(f, LLK_WARNING_MS + 4 * STEP_MS);
        g_assert_true(llk_racer_is_blindfolded(get_racer(f, !seat)));
        g_assert_false(llk_racer_is_blindfolded(get_racer(f, seat)));
        wait_ms(f, 4000);
    }
}

static void test_both_stop(Fixture *f, gconstpointer data)
{
    void (*const stops[])(LlkLocalRace *, gboolean) = {llk_local_race_set_paused,
                                                       llk_local_race_set_held};

    start(f);
    for (int i = 0; i < (int)G_N_ELEMENTS(stops); i++) {
        const gint64 time_ms = llk_race_get_time_ms(get_race(f));

        stops[i](f->races, TRUE);
        try_a_pair(f, 0);
        try_a_pair(f, 1);
        g_assert_cmpint(llk_race_get_time_ms(get_race(f)), ==, time_ms);
        stops[i](f->races, FALSE);
        for (int seat = 0; seat < LLK_N_HALVES; seat++) {
            g_assert_cmpint(count_matched(f, seat), ==, i);
            try_a_pair(f, seat);
        }
    }
}

static void test_a_wrong_pair_holds_one(Fixture *f, gconstpointer data)
{
    g_settings_set_string(f->settings, "race-thing", llk_built_in_words_get_id(0));
    start(f);

    const LlkPosition *deal = &llk_race_get_setup(get_race(f))->deal;

    g_assert_cmpint(deal->columns, ==, 4);
    /* Of these, some are a word and another's meaning. */
    for (int i = 1; llk_game_get_penalty(get_game(f, 1)) == 0; i++) {
        g_assert_cmpint(i, <, llk_position_size(deal));
        if (llk_position_get(deal, llk_position_spot(deal, i)) == deal->cells[1][1])
            continue;
        llk_game_deselect(get_game(f, 1));
        llk_game_choose(get_game(f, 1), (LlkSpot){1, 1});
        llk_game_choose(get_game(f, 1), llk_position_spot(deal, i));
    }
    try_a_pair(f, 0);
    try_a_pair(f, 1);
    g_assert_cmpint(count_matched(f, 0), ==, 1);
    g_assert_cmpint(count_matched(f, 1), ==, 0);
    wait_ms(f, 6000);
    try_a_pair(f, 1);
    g_assert_cmpint(count_matched(f, 1), ==, 1);
}

static void test_it_comes_back(Fixture *f, gconstpointer data)
{
    llk_local_race_deal(f->races, FALSE);
    track_run_until(llk_local_race_get_driver(f->races), 100);
    track_click_a_pair(get_race(f));
    start(f);
    try_a_pair(f, 0);
    finish(f, 1);

    g_autoptr(LlkRace) before = track_copy(get_race(f));

    g_assert_true(relaunch(f));
    g_assert_true(llk_race_is_paused(get_race(f)));
    g_assert_true(llk_local_race_get_sides(f->races).by_touch);
    track_assert_same(before, get_race(f));
    llk_local_race_set_paused(f->races, FALSE);
    finish(f, 0);
    g_assert_cmpint(llk_racer_get_place(get_racer(f, 0)), ==, 2);
    assert_score(f, 0, 1);
    g_assert_false(relaunch(f));

    /* The race against the computer has waited all the while. */
    g_assert_true(llk_local_race_resume(f->races, LLK_AGAINST_COMPUTER));
    g_assert_cmpint(count_matched(f, 0), ==, 1);
}

static void test_only_the_series_counts(Fixture *f, gconstpointer data)
{
    static const int winners[] = {0, 1, 0};

    for (gsize i = 0; i < G_N_ELEMENTS(winners); i++) {
        start(f);
        finish(f, winners[i]);
    }
    /* Given up by both, whoever leads. */
    llk_local_race_rematch(f->races);
    wait_ms(f, LLK_COUNTDOWN_MS);
    try_a_pair(f, 1);
    llk_local_race_end(f->races);
    assert_score(f, 2, 1);

    g_autoptr(GArray) kept = llk_store_list_races(f->store, G_MAXINT);
    const LlkRaceOptions options = llk_race_options_read(f->settings);

    g_assert_cmpuint(kept->len, ==, 0);
    g_assert_cmpint(llk_race_rank_get(f->store).points, ==, 0);
    g_assert_cmpint(llk_race_results_get_pace(f->store).races, ==, 0);
    g_assert_cmpint(llk_race_results_get_tally(f->store, LLK_STRENGTH_MATCHED).races, ==, 0);
    g_assert_cmpint(llk_race_series_get_score_ahead(f->store, &options).own, ==, 0);
    llk_local_race_begin_series(f->races);
    assert_score(f, 0, 0);
    g_assert_true(llk_race_is_paused(get_race(f)));
}

static void test_unsound_journals(Fixture *f, gconstpointer data)
{
    static const char *const sides[] = {"", "keys", "keys ", "keys -1", "touch 401", "pen 100"};

    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        store_row(f, NULL, LLK_N_HALVES, sides[i]);
        g_assert_true(relaunch(f));
        g_assert_false(llk_local_race_get_sides(f->races).by_touch);
        g_assert_cmpint(llk_local_race_get_sides(f->races).head_start_percent, ==, 100);
    }
    for (int percent = -50; percent <= 50; percent += 50) {
        for (int touches = 0; touches < 2; touches++) {
            g_autofree char *text = llk_sides_format((LlkSides){touches, percent});
            LlkSides read = {0};

            g_assert_true(llk_sides_parse(text, &read));
            g_assert_cmpint(read.by_touch, ==, touches);
            g_assert_cmpint(read.head_start_percent, ==, percent);
        }
    }
    for (int n_seats = 1; n_seats <= 3; n_seats += 2) {
        store_row(f, NULL, n_seats, "keys 100");
        g_assert_false(relaunch(f));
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
    add("/side-by-side/choices-interleave", test_choices_interleave);
    add("/side-by-side/the-keys-start-ahead", test_the_keys_start_ahead);
    add("/side-by-side/seating-anew", test_seating_anew);
    add("/side-by-side/attacks-cross-over", test_attacks_cross_over);
    add("/side-by-side/both-stop", test_both_stop);
    add("/side-by-side/a-wrong-pair-holds-one", test_a_wrong_pair_holds_one);
    add("/side-by-side/it-comes-back", test_it_comes_back);
    add("/side-by-side/only-the-series-counts", test_only_the_series_counts);
    add("/side-by-side/unsound-journals", test_unsound_journals);
    return g_test_run();
}
