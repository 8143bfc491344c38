#include "series.h"

#include "game/race/dealer.h"
#include "game/race/pace.h"
#include "track.h"

#define FIRST_RACES 5

static gboolean play(const Series *series, guint64 seed, LlkRecentPace *recent)
{
    const LlkRaceOptions options = {.items = series->items};
    g_autoptr(LlkRaceSetup) setup = llk_race_dealer_deal(&options, seed, NULL);

    llk_race_setup_add_seat(setup, &(LlkSeat){.kind = LLK_SEAT_COMPUTER, .pace = series->pace});
    llk_race_setup_add_rivals(setup, series->rivals, series->strength, llk_recent_pace_get(recent));

    g_autoptr(LlkRace) race = llk_race_new(setup, LLK_NO_SEAT, &track_clock);
    g_autoptr(LlkRaceDriver) driver = llk_race_driver_new(race, LLK_DRIVE_ALL);
    LlkRacer *player = llk_race_get_racer(race, 0);

    while (!llk_racer_is_done(player))
        track_run_until(driver, llk_race_driver_get_due_ms(driver));
    if (series->strength == LLK_STRENGTH_MATCHED)
        llk_recent_pace_add(recent, llk_game_get_log(llk_racer_get_game(player)));
    return llk_racer_get_place(player) == 1;
}

double series_play(const Series *series, int races)
{
    LlkRandom seeds = {(guint64)(series->pace * 100 + series->rivals * 2 + series->items)};
    LlkRecentPace recent = {0};
    int wins = 0;

    for (int i = series->strength == LLK_STRENGTH_MATCHED ? -FIRST_RACES : 0; i < races; i++) {
        wins += play(series, llk_random_next(&seeds), &recent) && i >= 0;
        /* Searches that have ended are freed from the main loop. */
        while (g_main_context_iteration(NULL, FALSE))
            continue;
    }
    return 100.0 * wins / races;
}
