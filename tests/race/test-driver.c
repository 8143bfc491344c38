/* A person's seat and computer seats, as time passes. */

#include "game/race/dealer.h"
#include "game/race/referee.h"
#include "track.h"

typedef struct {
    LlkRace *race;
    LlkRaceDriver *driver;
    LlkRacer *own;
    LlkGame *game;
} Seat;

/* Takes over the setup. */
static Seat sit(LlkRaceSetup *setup, LlkDriveScope scope)
{
    LlkRace *race = llk_race_new(setup, 0, &track_clock);
    LlkRacer *own = llk_race_get_own_racer(race);

    llk_race_setup_free(setup);
    return (Seat){race, llk_race_driver_new(race, scope), own, llk_racer_get_game(own)};
}

static void seat_clear(Seat *seat)
{
    g_assert_finalize_object(seat->driver);
    g_assert_finalize_object(seat->race);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Seat, seat_clear)

static gint64 get_last_time(const Seat *seat)
{
    return llk_log_elapsed_ms(llk_game_get_log(seat->game));
}

static void test_count_and_head_start(void)
{
    LlkRaceSetup *setup = track_new_row(2, NULL);

    setup->seats[1].head_start_ms = 2500;

    g_auto(Seat) seat = sit(setup, LLK_DRIVE_ALL);

    g_assert_cmpint(llk_race_get_countdown(seat.race), ==, 6);
    track_run_until(seat.driver, 2499);
    g_assert_cmpint(llk_race_get_countdown(seat.race), ==, 1);
    g_assert_true(llk_game_is_concealed(seat.game));
    track_click_a_pair(seat.race);
    g_assert_cmpint(llk_racer_get_pairs_left(seat.own), ==, 8);
    g_assert_false(track_append(seat.race, "0 play 2499 match 1,1 1,2"));
    g_assert_true(track_append(seat.race, "1 play 0 match 1,1 1,2"));

    track_run_until(seat.driver, 2700);
    g_assert_cmpint(llk_race_get_phase(seat.race), ==, LLK_RACE_RUNNING);
    track_click_a_pair(seat.race);
    g_assert_cmpint(llk_racer_get_pairs_left(seat.own), ==, 7);
    g_assert_cmpint(get_last_time(&seat), ==, 2700);
}

static void test_time_stops_and_is_set(void)
{
    g_auto(Seat) seat = sit(track_new_row(2, NULL), LLK_DRIVE_ALL);

    track_run_until(seat.driver, 1200);
    llk_race_set_paused(seat.race, TRUE);
    g_assert_cmpint(llk_race_driver_get_due_ms(seat.driver), ==, LLK_NEVER);
    g_assert_null(g_main_context_find_source_by_user_data(NULL, seat.driver));
    track_turn_clock(60000);
    llk_race_set_held(seat.race, TRUE);
    llk_race_set_paused(seat.race, FALSE);
    track_turn_clock(60000);
    llk_race_set_held(seat.race, FALSE);
    g_assert_nonnull(g_main_context_find_source_by_user_data(NULL, seat.driver));
    track_turn_clock(50);
    track_click_a_pair(seat.race);
    g_assert_cmpint(get_last_time(&seat), ==, 1250);

    llk_race_set_time_ms(seat.race, 5000);
    track_click_a_pair(seat.race);
    g_assert_cmpint(get_last_time(&seat), ==, 5000);
    llk_race_set_time_ms(seat.race, 4000);
    track_click_a_pair(seat.race);
    g_assert_cmpint(llk_racer_get_pairs_left(seat.own), ==, 5);
    track_run_until(seat.driver, 6000);
    track_click_a_pair(seat.race);
    g_assert_cmpint(get_last_time(&seat), ==, 6000);
}

static void test_click_as_the_board_changes(gconstpointer data)
{
    const LlkItem item = (LlkItem)GPOINTER_TO_INT(data);
    g_auto(Seat) seat = sit(track_new_row(2, (LlkItem[]){item, LLK_ITEM_NONE}), LLK_DRIVE_ALL);
    g_autofree char *use = g_strdup_printf("1 play 900 use %s 0 0", llk_item_name(item));
    const gint64 lands_ms = 1000 + LLK_WARNING_MS;
    const int hidden_ms = item == LLK_ITEM_BLINDFOLD ? LLK_BLINDFOLD_MS : LLK_STEADYING_MS;
    LlkBoard *board = llk_game_get_board(seat.game);

    track_run_until(seat.driver, 1000);
    track_click_a_pair(seat.race);
    g_assert_true(track_append(seat.race, "1 play 800 match 1,1 1,2"));
    g_assert_true(track_append(seat.race, use));
    track_run_until(seat.driver, lands_ms - 1);
    g_assert_cmpint(llk_racer_get_threat(seat.own), ==, item);
    llk_game_choose(seat.game, (LlkSpot){1, 5});
    g_assert_nonnull(llk_board_get_selection(board));

    track_run_until(seat.driver, lands_ms + hidden_ms - 1);
    g_assert_cmpint(llk_racer_get_threat(seat.own), ==, LLK_ITEM_NONE);
    g_assert_cmpint(llk_racer_get_pairs_left(seat.own), ==, item == LLK_ITEM_OBSTACLE ? 8 : 7);
    llk_game_choose(seat.game, (LlkSpot){1, 6});
    g_assert_null(llk_board_get_selection(board));

    track_run_until(seat.driver, lands_ms + hidden_ms);
    g_assert_true(llk_racer_is_immune(seat.own));
    llk_game_choose(seat.game, (LlkSpot){1, 6});
    g_assert_nonnull(llk_board_get_selection(board));
}

static void test_tray(void)
{
    const LlkItem items[] = {LLK_ITEM_COMPASS, LLK_ITEM_BOMB, LLK_ITEM_SHUFFLE, LLK_ITEM_MIRROR,
                             LLK_ITEM_NONE};
    g_auto(Seat) seat = sit(track_new_row(3, items), LLK_DRIVE_ALL);
    LlkAttack attack;

    track_run_until(seat.driver, 0);
    g_assert_false(llk_race_driver_use(seat.driver, 0));
    for (int slot = 0; slot < LLK_TRAY_SIZE; slot++) {
        track_click_a_pair(seat.race);
        g_assert_cmpint(llk_racer_get_item(seat.own, slot), ==, items[slot]);
    }
    g_assert_true(llk_race_driver_use(seat.driver, 0));
    g_assert_nonnull(llk_game_get_hint(seat.game));

    llk_game_choose(seat.game, (LlkSpot){1, 14});
    g_assert_true(llk_race_driver_use(seat.driver, 1));
    g_assert_cmpint(llk_position_count(llk_game_get_position(seat.game), 7), ==, 0);

    const LlkPosition before = *llk_game_get_position(seat.game);
    g_assert_true(llk_race_driver_use(seat.driver, 2));
    g_assert_false(llk_position_equal(&before, llk_game_get_position(seat.game)));

    g_assert_true(track_append(seat.race, "2 play 0 match 1,1 1,2"));
    g_assert_cmpint(llk_race_driver_get_target(seat.driver), ==, 2);
    llk_race_driver_pick(seat.driver, 1);
    g_assert_true(llk_race_driver_use(seat.driver, 3));
    track_run_until(seat.driver, 1);
    g_assert_true(llk_lane_get_incoming(llk_race_get_lane(seat.race, 1), &attack));
    llk_referee_retire(seat.race, 1);
    g_assert_cmpint(llk_race_driver_get_target(seat.driver), ==, 2);
}

/* Passes on, as text and in order, the entries of `from` that the other copy did not write. */
static void deliver(LlkRace *from, LlkRace *to, int *next, gboolean guests)
{
    for (; *next < llk_race_count_entries(from); ++*next) {
        const LlkEntry *entry = llk_race_get_entry(from, *next);
        g_autofree char *line = llk_entry_format(entry);

        if ((entry->kind == LLK_ENTRY_COMMAND && entry->seat == 0) == guests)
            g_assert_true(track_append(to, line));
    }
}

static void play_over_a_slow_link(LlkSlide slide)
{
    const LlkRaceOptions options = {
        .items = TRUE, .is_custom = TRUE, .board = {6, 10, LLK_SHAPE_PILLARS, 22, slide}};
    LlkRaceSetup *setup = llk_race_dealer_deal(&options, slide, NULL);
    LlkRandom random = {slide};
    int sent = 0;
    int heard = 0;

    llk_race_setup_add_seat(setup, &(LlkSeat){0});
    llk_race_setup_add_rivals(setup, 3, LLK_STRENGTH_QUICK, 0);

    g_autoptr(LlkRace) host = llk_race_new(setup, LLK_NO_SEAT, &track_clock);
    g_autoptr(LlkRaceDriver) referee = llk_race_driver_new(host, LLK_DRIVE_ALL);
    g_auto(Seat) guest = sit(setup, LLK_DRIVE_OWN_SEAT);

    while (llk_race_get_phase(guest.race) != LLK_RACE_OVER) {
        g_assert_cmpint(llk_race_get_time_ms(host), <, 3600000);
        track_turn_clock(400);
        llk_race_driver_run(referee);
        llk_race_driver_run(guest.driver);
        llk_race_driver_use(guest.driver, llk_random_below(&random, LLK_TRAY_SIZE));
        if (llk_random_below(&random, 3) == 0 && llk_move_exists(llk_game_get_position(guest.game)))
            track_click_a_pair(guest.race);
        if (llk_random_below(&random, 6) == 0)
            deliver(guest.race, host, &sent, TRUE);
        if (llk_random_below(&random, 6) == 0)
            deliver(host, guest.race, &heard, FALSE);
    }

    g_autoptr(LlkRace) copy = track_copy(host);

    for (int seat = 0; seat < llk_race_count_seats(host); seat++)
        g_assert_cmpint(llk_racer_get_state(llk_race_get_racer(host, seat)), ==,
                        LLK_RACER_FINISHED);
    g_assert_cmpint(llk_race_driver_get_due_ms(referee), ==, LLK_NEVER);
    track_assert_same(host, guest.race);
    track_assert_same(host, copy);
}

static void test_copies_agree(void)
{
    for (int slide = 0; slide < LLK_N_SLIDES; slide++)
        play_over_a_slow_link((LlkSlide)slide);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/driver/count-and-head-start", test_count_and_head_start);
    g_test_add_func("/driver/time-stops-and-is-set", test_time_stops_and_is_set);
    for (int item = LLK_ITEM_MIRROR; item < LLK_N_ITEMS; item++) {
        g_autofree char *path = g_strconcat("/driver/click/", llk_item_name((LlkItem)item), NULL);

        g_test_add_data_func(path, GINT_TO_POINTER(item), test_click_as_the_board_changes);
    }
    g_test_add_func("/driver/tray", test_tray);
    g_test_add_func("/driver/copies-agree", test_copies_agree);
    return g_test_run();
}
