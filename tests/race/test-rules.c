/* What a race believes, and what it tells. */

#include "game/race/referee.h"
#include "track.h"

#define ITEMS(...) ((const LlkItem[]){__VA_ARGS__, LLK_ITEM_NONE})

static LlkRace *new_race(int n_seats, const LlkItem *items, int own_seat)
{
    g_autoptr(LlkRaceSetup) setup = track_new_row(n_seats, items);

    return llk_race_new(setup, own_seat, &track_clock);
}

static void believe(LlkRace *race, const char *lines)
{
    g_auto(GStrv) entries = g_strsplit(lines, ";", -1);

    for (int i = 0; entries[i] != NULL; i++)
        if (!track_append(race, g_strstrip(entries[i])))
            g_error("Refused: %s", entries[i]);
}

static void refuse(LlkRace *race, const char *lines)
{
    g_auto(GStrv) entries = g_strsplit(lines, ";", -1);
    const int count = llk_race_count_entries(race);

    for (int i = 0; entries[i] != NULL; i++)
        if (track_append(race, g_strstrip(entries[i])))
            g_error("Believed: %s", entries[i]);
    g_assert_cmpint(llk_race_count_entries(race), ==, count);
}

static void match_types(LlkRace *race, int seat, int time_ms, int first, int last)
{
    for (int type = first; type <= last; type++) {
        g_autofree char *line =
            g_strdup_printf("%d play %d match 1,%d 1,%d", seat, time_ms, 2 * type - 1, 2 * type);

        believe(race, line);
    }
}

static int get_place(LlkRace *race, int seat)
{
    return llk_racer_get_place(llk_race_get_racer(race, seat));
}

static void count_signal(int *count)
{
    ++*count;
}

static void test_no_solo_help(void)
{
    g_autoptr(LlkRace) race = new_race(2, NULL, LLK_NO_SEAT);

    believe(race, "0 play 100 match 1,1 1,2");
    refuse(race, "0 play 200 seek 0; 0 play 200 auto-match 1,3 1,4; 0 play 200 hint 1,3 1,4;"
                 "0 play 200 shuffle AAADAwICBAQFBQYGBwcICA==;"
                 "0 play 200 free-shuffle AAADAwICBAQFBQYGBwcICA==;"
                 "1 play 0 set-score 9 0 0 0 0 0 0");
    refuse(race, "0 play 200 mistake 1,3 1,5; 0 play 200 mistake 1,3 1,6;"
                 "0 play 200 mistake 1,4 1,5; 0 play 200 mistake 1,4 1,6");
    refuse(race, "0 play 200 match 1,3 1,5; 0 play 99 match 1,3 1,4; 2 play 200 clock; 0 finish;"
                 "0 attack 5000; 0 miss; 0 retire 2; 0 play 200 use bomb 0 1,3 1,4");
}

static void test_stake(void)
{
    g_autoptr(LlkRace) race = new_race(3, NULL, LLK_NO_SEAT);
    LlkRacer *racer = llk_race_get_racer(race, 0);

    g_assert_false(llk_racer_has_stake(racer));
    match_types(race, 0, 100, 1, 1);
    g_assert_true(llk_racer_has_stake(racer));
    g_assert_false(llk_racer_has_stake(llk_race_get_racer(race, 1)));
    match_types(race, 0, 200, 2, 8);
    believe(race, "0 finish");
    g_assert_false(llk_racer_has_stake(racer));
}

static void test_attack(void)
{
    g_autoptr(LlkRace) race = new_race(3, ITEMS(LLK_ITEM_BLINDFOLD, LLK_ITEM_MIRROR), LLK_NO_SEAT);

    match_types(race, 0, 100, 1, 2);
    refuse(race, "0 play 200 use blindfold 0 0; 0 play 200 use blindfold 0 3;"
                 "0 play 200 use blindfold 1 1; 0 play 200 use obstacle 0 1");
    believe(race, "0 play 200 use blindfold 0 1; 0 play 300 use mirror 1 1");
    refuse(race, "0 play 400 use blindfold 0 1; 1 play 2000 hit blindfold");

    believe(race, "0 attack 2000");
    refuse(race, "0 attack 10999; 1 play 1999 hit blindfold; 2 play 2000 hit blindfold;"
                 "1 play 2000 block blindfold; 1 play 2000 hit mirror CAgHBwYGBQUEBAMDAgIBAQ==");
    /* A move that crossed the order stands, because the target says when the attack landed. */
    believe(race, "0 attack 11000; 1 play 2100 match 1,15 1,16; 1 play 2500 hit blindfold");
    refuse(race, "1 play 5499 match 1,13 1,14");
    believe(race, "1 play 5500 match 1,13 1,14");

    /* Still immune; then not a mirror image. */
    refuse(race, "1 play 11499 hit mirror AAAAAAYGBQUEBAMDAgIBAQ==;"
                 "1 play 11500 hit mirror AAAAAAUFBgYEBAMDAgIBAQ==");
    believe(race, "1 play 11500 hit mirror AAAAAAYGBQUEBAMDAgIBAQ==");
}

static void test_shield(void)
{
    g_autoptr(LlkRace) race =
        new_race(2, ITEMS(LLK_ITEM_SHIELD, LLK_ITEM_BLINDFOLD, LLK_ITEM_SHIELD), LLK_NO_SEAT);

    match_types(race, 0, 100, 1, 3);
    match_types(race, 1, 100, 1, 2);
    believe(race, "0 play 200 use shield 0; 1 play 200 use blindfold 1 0; 1 attack 2000");
    refuse(race, "0 play 300 use shield 2; 0 play 2000 hit blindfold");
    believe(race, "0 play 2000 block blindfold; 0 play 2001 match 1,7 1,8");
    g_assert_false(llk_racer_is_shielded(llk_race_get_racer(race, 0)));
    g_assert_cmpint(llk_racer_get_item(llk_race_get_racer(race, 0), 2), ==, LLK_ITEM_SHIELD);
}

static void test_places(void)
{
    g_autoptr(LlkRace) race = new_race(4, NULL, LLK_NO_SEAT);

    match_types(race, 0, 900, 1, 3);
    match_types(race, 1, 800, 1, 3);
    match_types(race, 2, 5000, 1, 8);
    match_types(race, 3, 5100, 1, 8);
    believe(race, "3 finish; 2 finish");
    refuse(race, "3 finish; 3 retire 8; 3 play 6000 clock");
    g_assert_cmpint(llk_race_get_phase(race), !=, LLK_RACE_OVER);

    llk_referee_end(race);
    g_assert_cmpint(llk_race_get_phase(race), ==, LLK_RACE_OVER);
    for (int seat = 0; seat < 4; seat++)
        g_assert_cmpint(get_place(race, seat), ==, ((const int[]){4, 3, 1, 2})[seat]);
    g_assert_cmpint(llk_racer_get_finish_ms(llk_race_get_racer(race, 2)), ==, 5000);
    g_assert_cmpint(llk_racer_get_finish_ms(llk_race_get_racer(race, 1)), ==, -1);
    g_assert_cmpint(llk_racer_get_best_combo(llk_race_get_racer(race, 3)), ==, 8);
}

static void test_a_final_place_is_kept_in_a_tie(void)
{
    g_autoptr(LlkRace) race = new_race(2, NULL, LLK_NO_SEAT);

    llk_race_set_time_ms(race, 6000);
    llk_race_set_heard_ms(race, 0, 4999);
    match_types(race, 1, 5000, 1, 8);
    g_assert_cmpint(llk_referee_get_due_ms(race), ==, LLK_NEVER);
    llk_race_set_heard_ms(race, 0, 5000);
    llk_referee_rule(race);
    match_types(race, 0, 5000, 1, 8);
    g_assert_cmpint(llk_race_get_leader(race), ==, 1);
}

static LlkRaceEffect append_to_log(LlkRaceLog *log, const char *text)
{
    g_auto(LlkEntry) entry = {0};
    LlkRaceEffect effect;

    g_assert_true(llk_entry_parse(text, &entry) && llk_race_log_append(log, &entry, &effect, NULL));
    return effect;
}

static void test_the_log_returns_effects(void)
{
    g_autoptr(LlkRaceSetup) setup = track_new_row(2, ITEMS(LLK_ITEM_BLINDFOLD));
    g_autoptr(LlkRaceLog) log = llk_race_log_new(setup);
    LlkRaceEffect effect = append_to_log(log, "1 play 100 match 1,1 1,2");

    g_assert_true(effect.changed_places && effect.earned == LLK_ITEM_BLINDFOLD);
    effect = append_to_log(log, "1 play 200 use blindfold 0 0");
    g_assert_true(!effect.changed_places && effect.earned == LLK_ITEM_NONE);
    append_to_log(log, "1 attack 2000");
    effect = append_to_log(log, "0 play 2100 hit blindfold");
    g_assert_true(effect.attack.from == 1 && effect.attack.lands_ms == 2000);
    g_assert_cmpint(llk_race_log_lane_in_place(log, 1)->seat, ==, 1);
}

static void test_retired_by_what_was_heard(void)
{
    g_autoptr(LlkRace) race = new_race(2, NULL, 1);

    match_types(race, 0, 100, 1, 3);
    match_types(race, 1, 100, 1, 6);
    believe(race, "1 retire 2");
    g_assert_cmpint(llk_racer_get_pairs_left(llk_race_get_own_racer(race)), ==, 6);
    g_assert_cmpint(get_place(race, 1), ==, 2);
    refuse(race, "1 play 200 match 1,13 1,14");
}

static void count_for_first_seat(int *count, LlkRacer *racer)
{
    *count += llk_racer_get_number(racer) == 0;
}

static void test_lead_and_last_pairs(void)
{
    g_autoptr(LlkRace) race = new_race(2, NULL, 0);
    int taken = 0;
    int lost = 0;
    int closing = 0;

    g_signal_connect_swapped(race, "lead-taken", G_CALLBACK(count_for_first_seat), &taken);
    g_signal_connect_swapped(race, "lead-lost", G_CALLBACK(count_for_first_seat), &lost);
    g_signal_connect_swapped(race, "closing-in", G_CALLBACK(count_signal), &closing);
    llk_race_set_time_ms(race, 1000);
    g_assert_cmpint(taken, ==, 0);
    match_types(race, 0, 1000, 1, 1);
    match_types(race, 1, 1000, 1, 2);
    g_assert_true(taken == 1 && lost == 0 && closing == 0);

    track_turn_clock(5000);
    llk_race_tick(race);
    g_assert_cmpint(lost, ==, 1);
    match_types(race, 1, 6000, 3, 6);
    g_assert_cmpint(closing, ==, 1);
}

static void test_ghost(void)
{
    g_autoptr(LlkRaceSetup) setup = track_new_row(1, ITEMS(LLK_ITEM_MIRROR));

    llk_race_setup_add_seat(setup, &(LlkSeat){.kind = LLK_SEAT_GHOST});

    g_autoptr(LlkRace) race = llk_race_new(setup, LLK_NO_SEAT, &track_clock);

    believe(race, "1 play 100 match 1,1 1,2; 1 play 200 seek 0; 1 play 300 hint 1,1 1,2");
    g_assert_cmpint(llk_racer_get_pairs_left(llk_race_get_racer(race, 1)), ==, 8);
    g_assert_cmpint(llk_race_get_default_target(race, 0), ==, LLK_NO_SEAT);
}

static void test_attacks_do_not_pile_up(void)
{
    g_autoptr(LlkRace) race = new_race(LLK_MAX_SEATS, ITEMS(LLK_ITEM_BLINDFOLD), LLK_NO_SEAT);
    int missed = 0;

    g_signal_connect_swapped(race, "attack-missed", G_CALLBACK(count_signal), &missed);
    llk_race_set_time_ms(race, 1000);
    for (int seat = 1; seat < LLK_MAX_SEATS; seat++) {
        g_autofree char *line = g_strdup_printf("%d play 900 use blindfold 0 0", seat);

        match_types(race, seat, 800, 1, 1);
        believe(race, line);
    }
    llk_referee_rule(race);
    g_assert_cmpint(llk_referee_get_due_ms(race), ==, LLK_NEVER);
    g_assert_cmpint(missed, ==, LLK_MAX_SEATS - 3);
}

static void test_fouls(void)
{
    g_autoptr(LlkRace) race = new_race(2, ITEMS(LLK_ITEM_MIRROR), LLK_NO_SEAT);
    LlkCommand match = {.kind = LLK_COMMAND_MATCH, .time_ms = 1000 + LLK_MAX_LEAD_MS};

    llk_race_set_heard_ms(race, 1, 0);
    llk_race_set_time_ms(race, 1000);
    g_assert_cmpint(llk_referee_judge(race, 1, &match, 0), ==, LLK_FOUL_NONE);
    match.time_ms++;
    g_assert_cmpint(llk_referee_judge(race, 1, &match, 0), ==, LLK_FOUL_FUTURE);

    believe(race, "0 play 100 match 1,1 1,2; 0 play 200 use mirror 0 1; 0 attack 2000");
    llk_race_set_time_ms(race, 2000 + LLK_GRACE_MS);
    g_assert_cmpint(llk_referee_judge(race, 1, &match, 0), ==, LLK_FOUL_NONE);
    track_turn_clock(1);
    g_assert_cmpint(llk_referee_judge(race, 1, &match, 0), ==, LLK_FOUL_DODGE);
    g_assert_cmpint(llk_referee_judge(race, 1, &match, 9000), ==, LLK_FOUL_NONE);

    for (int i = 0; i < LLK_MAX_COMMANDS_A_SECOND; i++)
        believe(race, "0 play 3000 clock");
    match.time_ms = 3001;
    g_assert_cmpint(llk_referee_judge(race, 0, &match, 0), ==, LLK_FOUL_TOO_FAST);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/race/no-solo-help", test_no_solo_help);
    g_test_add_func("/race/stake", test_stake);
    g_test_add_func("/race/attack", test_attack);
    g_test_add_func("/race/shield", test_shield);
    g_test_add_func("/race/places", test_places);
    g_test_add_func("/race/tie", test_a_final_place_is_kept_in_a_tie);
    g_test_add_func("/race/effects", test_the_log_returns_effects);
    g_test_add_func("/race/retired-by-what-was-heard", test_retired_by_what_was_heard);
    g_test_add_func("/race/lead-and-last-pairs", test_lead_and_last_pairs);
    g_test_add_func("/race/ghost", test_ghost);
    g_test_add_func("/race/attacks-do-not-pile-up", test_attacks_do_not_pile_up);
    g_test_add_func("/race/fouls", test_fouls);
    return g_test_run();
}
