/* The Daily Challenge: its boards, its dates and its streak. */
#include "table.h"

/* Every player has these boards, in every release. If this fails, the dealer has changed: keep the
 * old one for the Daily Challenge, and never record new values. */
static const struct {
    const char *date;
    const char *slide;
    const char *cells; /* the start of their SHA-256, one byte a cell in reading order */
} golden[] = {
    {"2026-12-21", "none", "76d6d671312c64ed"},
    {"2026-12-22", "down", "23ab0dec188e657d"},
    {"2026-12-23", "apart-horizontal", "b82599dffb9c4305"},
    {"2026-12-24", "together-vertical", "216e7af8c59fb603"},
    {"2026-12-25", "none", "4aadcbb17e6cbf92"},
    {"2026-12-26", "shear-horizontal", "6dadb0058a0799bf"},
    {"2026-12-27", "inward", "e58e9564e3253efe"},
    {"2028-02-29", "down", "23dbc0535accb027"},
    {"2038-01-19", "down", "61a26906cdb29d30"},
    {"2100-03-01", "none", "e66658b2ecbe3b31"},
    {"9999-12-31", "none", "4b6a4534eebecd5a"},
};

static void test_golden_boards(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(golden); i++) {
        g_autoptr(LlkDealRequest) game = llk_daily_request(llk_day_parse(golden[i].date), 1);
        g_autoptr(LlkLog) log = llk_deal_request_fulfil(game, NULL);
        const LlkPosition *board = llk_log_position(log);
        guchar cells[8 * 14];

        g_assert_cmpstr(game->setup.name, ==, golden[i].date);
        g_assert_cmpint(game->setup.time_limit, ==, 360);
        g_assert_cmpint(board->rows, ==, 8);
        g_assert_cmpint(board->columns, ==, 14);
        g_assert_cmpstr(llk_slide_name(board->slide), ==, golden[i].slide);
        for (int cell = 0; cell < (int)sizeof cells; cell++)
            cells[cell] = llk_position_get(board, llk_position_spot(board, cell));

        g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, cells, sizeof cells);
        sum[16] = '\0';
        g_assert_cmpstr(sum, ==, golden[i].cells);
    }
}

static int streak_at(Table *table, const char *local_time)
{
    table->local_time = local_time;
    return llk_daily_get_streak(llk_session_get_context(table->session));
}

static int win_at(Table *table, const char *local_time)
{
    table->local_time = local_time;
    table_switch(table, "daily");
    g_assert_true(g_str_has_prefix(local_time, table_setup(table)->name));
    table_win(table);
    return streak_at(table, local_time);
}

static void test_board_follows_local_date(Table *table)
{
    table->local_time = "2026-03-02T00:00:00+14:00";
    table_switch(table, "daily");
    const LlkPosition monday = *table_position(table);

    table->local_time = "2026-03-02T23:59:59-12:00";
    g_settings_set_int(table->settings, "tile-types", 50);
    llk_session_new_game(table->session);
    g_assert_true(llk_position_equal(table_position(table), &monday));

    table->local_time = "2026-03-03T00:00:00-12:00";
    table_relaunch(table);
    g_assert_cmpstr(table_setup(table)->name, ==, "2026-03-03");
}

static void test_game_outlasts_midnight(Table *table)
{
    win_at(table, "2026-03-01T12:00:00+08:00");
    table->local_time = "2026-03-02T23:59:00+08:00";
    llk_session_advance(table->session);
    table_match_well(table, 1);
    table->local_time = "2026-03-03T00:01:00+08:00";
    table_relaunch(table);
    g_assert_cmpstr(table_setup(table)->name, ==, "2026-03-02");
    table_win(table);
    g_assert_cmpint(win_at(table, "2026-03-03T00:05:00+08:00"), ==, 3);
}

static void test_streak(Table *table)
{
    g_assert_cmpint(streak_at(table, "2027-12-30T12:00:00Z"), ==, 0);
    g_assert_cmpint(win_at(table, "2027-12-31T00:01:00Z"), ==, 1);
    g_assert_cmpint(win_at(table, "2027-12-31T12:00:00Z"), ==, 1);
    g_assert_cmpint(win_at(table, "2028-01-01T23:59:00Z"), ==, 2);
    table_relaunch(table);
    g_assert_cmpint(streak_at(table, "2028-01-02T23:59:00Z"), ==, 2);
    g_assert_cmpint(streak_at(table, "2028-01-03T00:00:00Z"), ==, 0);
    g_assert_true(llk_store_has_daily_win(table->store, llk_day_parse("2028-01-01")));
    g_assert_false(llk_store_has_daily_win(table->store, llk_day_parse("2028-01-02")));
    /* Summer time is no trip. */
    g_assert_cmpint(win_at(table, "2028-01-03T12:00:00+01:00"), ==, 1);
}

static void test_streak_across_time_zones(Table *table)
{
    win_at(table, "2026-03-01T08:00:00+08:00");
    win_at(table, "2026-03-02T08:00:00+08:00");
    g_assert_cmpint(win_at(table, "2026-03-01T20:00:00-08:00"), ==, 2);
    g_assert_cmpint(win_at(table, "2026-03-03T22:00:00-08:00"), ==, 3);
    /* The night flight from Los Angeles to Shanghai has no 4 March. */
    g_assert_cmpint(streak_at(table, "2026-03-05T06:00:00+08:00"), ==, 3);
    g_assert_cmpint(win_at(table, "2026-03-05T07:00:00+08:00"), ==, 4);
    table_relaunch(table);
    g_assert_cmpint(streak_at(table, "2026-03-06T07:00:00+08:00"), ==, 4);
}

static void test_streak_with_wrong_clock(Table *table)
{
    win_at(table, "2026-03-01T12:00:00Z");
    win_at(table, "2026-03-02T12:00:00Z");
    g_assert_cmpint(win_at(table, "2001-01-01T12:00:00Z"), ==, 2);
    table_relaunch(table);
    g_assert_cmpint(streak_at(table, "2030-01-01T12:00:00Z"), ==, 0);
    g_assert_cmpint(win_at(table, "2026-03-03T12:00:00Z"), ==, 3);
}

static void test_midnight_brings_the_next_board(Table *table)
{
    win_at(table, "2026-03-02T23:50:00+08:00");
    table->local_time = "2026-03-03T00:01:00+08:00";
    llk_session_restart(table->session);
    g_assert_cmpstr(table_setup(table)->name, ==, "2026-03-03");

    table->local_time = "2026-03-04T00:00:01+08:00";
    llk_session_renew(table->session);
    g_assert_cmpstr(table_setup(table)->name, ==, "2026-03-04");

    table_match_well(table, 1);
    table->local_time = "2026-03-05T00:00:01+08:00";
    llk_session_renew(table->session);
    g_assert_cmpstr(table_setup(table)->name, ==, "2026-03-04");
}

static void test_old_game_is_not_todays(Table *table)
{
    table_switch(table, "daily");
    table_match_well(table, 1);
    table->local_time = "2026-03-11T12:00:00+08:00";
    table_relaunch(table);
    g_assert_cmpstr(table_setup(table)->name, ==, "2026-03-11");

    llk_session_take_back(table->session);
    g_assert_cmpstr(table_setup(table)->name, ==, "2026-03-02");
    table_win(table);

    g_auto(LlkCard) card = table_card(table);
    g_assert_null(card.highlight);
    g_assert_cmpstr(card.remark, ==,
                    "This board is from 2026-03-02, so it does not count for your streak.");
    g_assert_false(llk_store_has_daily_win(table->store, llk_day_parse("2026-03-02")));
}

static void test_assisted_deal_is_no_streak_day(Table *table)
{
    table_switch(table, "daily");
    table_auto_remove(table);
    table_win(table);
    table_relaunch(table);
    g_assert_cmpstr(
        llk_describe_lost_records(table_game(table)), ==,
        "Once Auto is used, this board sets no record and does not count for your streak.");
    g_assert_cmpint(win_at(table, "2026-03-02T13:00:00+08:00"), ==, 0);
    g_assert_cmpint(win_at(table, "2026-03-03T13:00:00+08:00"), ==, 1);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    g_test_add_func("/daily/golden-boards", test_golden_boards);
    table_add("/daily/board-follows-local-date", test_board_follows_local_date);
    table_add("/daily/game-outlasts-midnight", test_game_outlasts_midnight);
    table_add("/daily/midnight-brings-the-next-board", test_midnight_brings_the_next_board);
    table_add("/daily/old-game-is-not-todays", test_old_game_is_not_todays);
    table_add("/streak/assisted-deal", test_assisted_deal_is_no_streak_day);
    table_add("/streak/counts-days", test_streak);
    table_add("/streak/across-time-zones", test_streak_across_time_zones);
    table_add("/streak/wrong-clock", test_streak_with_wrong_clock);
    return g_test_run();
}
