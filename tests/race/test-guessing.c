/* Whoever guesses at the words loses a race to whoever knows them. */

#include "game/preferences.h"
#include "game/race/local-race.h"
#include "game/words/word-sides.h"
#include "track.h"

#define RACES 100
#define PAIRS 12
/* Two clicks, as fast as a hand can go. */
#define GUESS_MS 300
/* A pupil who reads slowly, and is wrong twice. */
#define READING_MS 4000
#define SLIPS 2

typedef enum {
    KNOWS,
    GUESSES,
    GUESSES_AND_REMEMBERS, /* every answer, and stays with a word until it has the meaning */
} Pupil;

typedef struct {
    LlkRaceDriver *driver;
    LlkRace *race;
    LlkGame *game;
    LlkRandom random;
    gboolean learnt[LLK_N_TYPES + 1];
} Run;

static void wait_ms(Run *run, gint64 ms)
{
    const gint64 until_ms = llk_race_get_time_ms(run->race) + ms;

    track_run_until(run->driver, until_ms);
    track_turn_clock(MAX(until_ms - llk_race_get_time_ms(run->race), 0));
    llk_race_driver_run(run->driver);
}

static void click(Run *run, LlkPair pair)
{
    const LlkLog *log = llk_game_get_log(run->game);

    llk_game_choose(run->game, pair.first);
    llk_game_choose(run->game, pair.second);
    wait_ms(run, MAX(llk_log_penalty_ends_ms(log) - llk_race_get_time_ms(run->race), 0));
}

/* Any tile of that side but those of the types to skip, which may be NULL. */
static LlkSpot pick(Run *run, LlkWordSide side, const gboolean *skipped)
{
    const LlkPosition *position = llk_game_get_position(run->game);
    LlkSpot picked = {0};
    int seen = 0;

    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);
        const LlkCell type = llk_position_get(position, spot);

        if (llk_cell_is_tile(type) && llk_word_sides_at(position, spot) == side &&
            (skipped == NULL || !skipped[type]) && llk_random_below(&run->random, ++seen) == 0)
            picked = spot;
    }
    return picked;
}

static void learn_a_word(Run *run)
{
    const LlkPosition *position = llk_game_get_position(run->game);
    const LlkSpot word = pick(run, LLK_SIDE_WORD, run->learnt);
    const LlkCell type = llk_position_get(position, word);
    gboolean ruled_out[LLK_N_TYPES + 1];

    memcpy(ruled_out, run->learnt, sizeof ruled_out);
    while (!ruled_out[type]) {
        const LlkSpot meaning = pick(run, LLK_SIDE_MEANING, ruled_out);

        ruled_out[llk_position_get(position, meaning)] = TRUE;
        wait_ms(run, GUESS_MS);
        click(run, (LlkPair){word, meaning});
    }
    run->learnt[type] = TRUE;
}

static void slip(Run *run)
{
    const LlkSpot word = pick(run, LLK_SIDE_WORD, NULL);
    gboolean own[LLK_N_TYPES + 1] = {FALSE};

    own[llk_position_get(llk_game_get_position(run->game), word)] = TRUE;
    click(run, (LlkPair){word, pick(run, LLK_SIDE_MEANING, own)});
}

static void take_turn(Run *run, Pupil pupil)
{
    if (pupil == GUESSES_AND_REMEMBERS && pick(run, LLK_SIDE_WORD, run->learnt).row > 0) {
        learn_a_word(run);
        return;
    }
    wait_ms(run, pupil == KNOWS ? READING_MS : GUESS_MS);
    if (pupil == GUESSES) {
        const LlkSpot word = pick(run, LLK_SIDE_WORD, NULL);

        click(run, (LlkPair){word, pick(run, LLK_SIDE_MEANING, NULL)});
    } else if (pupil == KNOWS && llk_log_count_mistakes(llk_game_get_log(run->game)) < SLIPS) {
        slip(run);
    } else {
        track_click_a_pair(run->race);
    }
}

/* The time in which the pupil clears the seed's board. */
static gint64 race(GSettings *settings, LlkStore *store, Pupil pupil, guint64 seed)
{
    g_autoptr(LlkLocalRace) races = llk_local_race_new(settings, store, &track_clock, seed);

    llk_local_race_deal(races, FALSE);

    Run run = {.driver = llk_local_race_get_driver(races),
               .race = llk_local_race_get_race(races),
               .random = {seed}};
    LlkRacer *own = llk_race_get_own_racer(run.race);

    run.game = llk_racer_get_game(own);
    g_assert_cmpint(llk_game_get_pairs_left(run.game), ==, PAIRS);
    wait_ms(&run, LLK_COUNTDOWN_MS);
    while (llk_game_get_pairs_left(run.game) > 0) {
        g_assert_false(llk_racer_is_done(own));
        take_turn(&run, pupil);
    }
    return llk_log_elapsed_ms(llk_game_get_log(run.game));
}

static void test_guessing_loses(void)
{
    static const char *const names[] = {"knows", "guesses", "guesses and remembers"};
    g_autofree char *folder = g_dir_make_tmp("llk-race-XXXXXX", NULL);
    g_autoptr(GSettings) settings = llk_preferences_new();
    LlkStore *store = llk_store_new(folder);
    gint64 slowest_knower_ms = 0;

    g_settings_set_string(settings, "race-thing", "times-tables");
    g_settings_set_boolean(settings, "race-items", FALSE);
    g_settings_set_int(settings, "race-rivals", 1);
    for (Pupil pupil = KNOWS; pupil <= GUESSES_AND_REMEMBERS; pupil++) {
        gint64 fastest_ms = G_MAXINT64;
        gint64 total_ms = 0;
        int wins = 0;

        for (guint64 seed = 1; seed <= RACES; seed++) {
            const gint64 time_ms = race(settings, store, pupil, seed);

            fastest_ms = MIN(fastest_ms, time_ms);
            total_ms += time_ms;
            if (pupil == KNOWS)
                slowest_knower_ms = MAX(slowest_knower_ms, time_ms);
            else
                wins += time_ms <= slowest_knower_ms;
        }
        /* One who remembers needs only a dozen lucky guesses, which no penalty can rule out. */
        g_assert_cmpint(wins, <=, pupil == GUESSES_AND_REMEMBERS ? RACES / 50 : 0);
        g_test_message("%s: %d s at best, %d s on average, %d wins by guessing", names[pupil],
                       (int)(fastest_ms / 1000), (int)(total_ms / RACES / 1000), wins);
    }
    llk_store_flush(store);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_object_unref(store);
    track_remove_folder(folder);
}

int main(int argc, char **argv)
{
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/race/guessing-loses", test_guessing_loses);
    return g_test_run();
}
