#include "track.h"

#include <glib/gstdio.h>

#include "core/player.h"

#define ROW_PAIRS 8
#define PATIENCE_MS 600000

static gint64 now_ms = 1000000;

static gint64 read_clock(gpointer data)
{
    return now_ms;
}

static GDateTime *new_local_time(gpointer data)
{
    g_autoptr(GDateTime) start = g_date_time_new_utc(2026, 1, 1, 0, 0, 0);

    return g_date_time_add(start, now_ms * G_TIME_SPAN_MILLISECOND);
}

const LlkClock track_clock = {read_clock, new_local_time, NULL, PATIENCE_MS};

void track_turn_clock(gint64 ms)
{
    now_ms += ms;
}

void track_run_until(LlkRaceDriver *driver, gint64 time_ms)
{
    LlkRace *race = llk_race_driver_get_race(driver);

    for (gint64 due_ms = llk_race_driver_get_due_ms(driver); due_ms != LLK_NEVER;
         due_ms = llk_race_driver_get_due_ms(driver)) {
        track_turn_clock(MAX(MIN(due_ms, time_ms) - llk_race_get_time_ms(race), 0));
        if (due_ms > time_ms)
            break;
        llk_race_driver_run(driver);
    }
}

LlkRaceSetup *track_new_row(int n_seats, const LlkItem *items)
{
    g_autoptr(GArray) proof = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    LlkPosition deal;

    llk_position_init(&deal, 1, 2 * ROW_PAIRS, LLK_SLIDE_NONE, LLK_CELL_EMPTY);
    for (int type = 1; type <= ROW_PAIRS; type++) {
        const LlkPair pair = {{1, 2 * type - 1}, {1, 2 * type}};

        llk_position_set(&deal, pair.first, (LlkCell)type);
        llk_position_set(&deal, pair.second, (LlkCell)type);
        g_array_append_val(proof, pair);
    }

    LlkRaceSetup *setup = llk_race_setup_new(&deal, proof, FALSE, 1);

    for (int i = 0; items != NULL && items[i] != LLK_ITEM_NONE; i++)
        setup->marks.of_type[i + 1] = (guint8)items[i];
    for (int i = 0; i < n_seats; i++)
        llk_race_setup_add_seat(setup, &(LlkSeat){.picture = i + 1});
    return setup;
}

gboolean track_append(LlkRace *race, const char *text)
{
    g_auto(LlkEntry) entry = {0};

    g_assert_true(llk_entry_parse(text, &entry));
    return llk_race_append(race, &entry);
}

void track_click_a_pair(LlkRace *race)
{
    LlkGame *game = llk_racer_get_game(llk_race_get_own_racer(race));
    LlkPair pair;

    g_assert_true(llk_player_find_plainest(llk_game_get_position(game), &pair));
    llk_game_choose(game, pair.first);
    llk_game_choose(game, pair.second);
}

LlkRace *track_copy(LlkRace *race)
{
    g_autofree char *text = llk_race_setup_format(llk_race_get_setup(race));
    g_autoptr(LlkRaceSetup) setup = llk_race_setup_parse(text);

    g_assert_nonnull(setup);

    LlkRace *copy = llk_race_new(setup, LLK_NO_SEAT, &track_clock);

    for (int i = 0; i < llk_race_count_entries(race); i++) {
        g_autofree char *line = llk_entry_format(llk_race_get_entry(race, i));

        g_assert_true(track_append(copy, line));
    }
    return copy;
}

void track_assert_same(LlkRace *a, LlkRace *b)
{
    g_assert_cmpint(llk_race_count_seats(a), ==, llk_race_count_seats(b));
    for (int seat = 0; seat < llk_race_count_seats(a); seat++) {
        LlkRacer *of_a = llk_race_get_racer(a, seat);
        LlkRacer *of_b = llk_race_get_racer(b, seat);

        g_assert_cmpint(llk_racer_get_place(of_a), ==, llk_racer_get_place(of_b));
        g_assert_cmpint(llk_racer_get_finish_ms(of_a), ==, llk_racer_get_finish_ms(of_b));
        g_assert_cmpint(llk_racer_get_best_combo(of_a), ==, llk_racer_get_best_combo(of_b));
        g_assert_true(llk_position_equal(llk_game_get_position(llk_racer_get_game(of_a)),
                                         llk_game_get_position(llk_racer_get_game(of_b))));
        for (int slot = 0; slot < LLK_TRAY_SIZE; slot++)
            g_assert_cmpint(llk_racer_get_item(of_a, slot), ==, llk_racer_get_item(of_b, slot));
    }
}

void track_remove_folder(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        g_remove(path);
    }
    g_rmdir(folder);
}
