/* What stars and days earn: pictures, scenes and trophies. */
#include "game/collection/collection.h"
#include "game/collection/months.h"
#include "store/player/journals.h"
#include "store/player/removed.h"
#include "table.h"

static void test_the_pictures_take_every_star(void)
{
    g_assert_cmpint(llk_collection_count_pictures(0), ==, 0);
    g_assert_cmpint(llk_collection_count_pictures(1), ==, 1);
    g_assert_cmpint(llk_collection_count_pictures(13), ==, 12);
    g_assert_cmpint(llk_collection_count_pictures(14), ==, 13);
    g_assert_cmpint(llk_collection_count_pictures(1000), ==, LLK_N_TYPES);
    g_assert_cmpint(llk_collection_get_stars_needed(LLK_N_TYPES), ==,
                    (gint64)LLK_MAX_STARS * llk_levels_count());
    for (int picture = 1; picture <= LLK_N_TYPES; picture++) {
        const int stars = llk_collection_get_stars_needed(picture);

        g_assert_cmpint(llk_collection_count_pictures(stars), ==, picture);
        g_assert_cmpint(llk_collection_count_pictures(stars - 1), ==, picture - 1);
    }
}

static int count_scenes(Table *table)
{
    g_autoptr(GArray) chapters = llk_collection_list_chapters(table->store);
    int count = 0;

    for (guint i = 0; i < chapters->len; i++)
        count += g_array_index(chapters, LlkChapter, i).is_finished;
    return count;
}

/* In a few passes through the Journey, with worse results as well as better ones. */
static void test_everything_is_earned_once(Table *table)
{
    const int passes = 4;
    LlkRandom random = {25};
    int pictures = 0;
    int scenes = 0;

    for (int pass = 1; pass <= passes; pass++) {
        for (int number = 1; number <= llk_levels_count(); number++) {
            const int stars =
                pass == passes ? LLK_MAX_STARS : 1 + (int)(llk_random_next(&random) % 3);
            const LlkEarnings earned =
                llk_collection_add_stars(table->store, llk_levels_get(number), stars);

            g_assert_cmpint(earned.first_picture, ==, earned.n_pictures > 0 ? pictures + 1 : 0);
            pictures += earned.n_pictures;
            g_assert_cmpint(
                pictures, ==,
                llk_collection_count_pictures(llk_collection_count_stars(table->store)));
            if (earned.chapter != 0)
                g_assert_cmpint(earned.chapter, ==, ++scenes);
            g_assert_cmpint(count_scenes(table), ==, scenes);
        }
    }
    g_assert_cmpint(pictures, ==, LLK_N_TYPES);
    g_assert_cmpint(scenes, ==, 6);
}

static LlkEarnings win(Table *table, LlkDealRequest *request)
{
    llk_session_play(table->session, request);
    table_win(table);

    g_auto(LlkCard) card = table_card(table);

    return card.earned;
}

static void test_a_level_shows_only_what_is_new(Table *table)
{
    const LlkEarnings first = win(table, llk_journey_request(llk_levels_get(1), 1));
    const LlkEarnings again = win(table, llk_journey_request(llk_levels_get(1), 2));

    g_assert_cmpint(first.first_picture, ==, 1);
    g_assert_cmpint(first.n_pictures, ==, 3);
    g_assert_false(llk_earnings_any(&again));
}

static void add_days(Table *table, const char *first, guint32 count)
{
    g_autoptr(GDateTime) now = table->clock.new_local_time(table->clock.data);

    for (guint32 i = 0; i < count; i++)
        llk_store_add_daily_win(table->store, llk_day_parse(first) + i, now);
}

static guint32 win_day(Table *table, const char *date)
{
    return win(table, llk_daily_request(llk_day_parse(date), llk_clock_get_today(&table->clock)))
        .trophy;
}

static void test_the_twentieth_day_earns_the_trophy(Table *table)
{
    table->local_time = "2026-03-25T12:00:00Z";
    add_days(table, "2026-02-26", 3 + 18);
    g_assert_cmpuint(win_day(table, "2026-03-25"), ==, 0);
    g_assert_cmpuint(win_day(table, "2026-03-05"), ==, 0); /* cleared before */
    g_assert_cmpuint(win_day(table, "2026-03-20"), ==, llk_day_parse("2026-03-01"));
    g_assert_cmpuint(win_day(table, "2026-03-20"), ==, 0);
    g_assert_cmpuint(win_day(table, "2026-03-21"), ==, 0);

    g_autoptr(GArray) months = llk_months_list(table->store);

    g_assert_cmpuint(months->len, ==, 2);
    g_assert_cmpint(llk_month_count_days(&g_array_index(months, LlkMonth, 0)), ==, 21);
    g_assert_true(llk_month_has_trophy(&g_array_index(months, LlkMonth, 0)));
    g_assert_cmpint(llk_month_count_days(&g_array_index(months, LlkMonth, 1)), ==, 3);
    g_assert_false(llk_month_has_trophy(&g_array_index(months, LlkMonth, 1)));
}

static void test_what_is_no_date_counts_for_nothing(Table *table)
{
    g_autoptr(GDateTime) now = table->clock.new_local_time(table->clock.data);

    llk_store_add_daily_win(table->store, 0, now);
    llk_store_add_daily_win(table->store, G_MAXINT, now);
    llk_store_append_to_journal(table->store, LLK_LATE_WINS_JOURNAL, "2026-02-30");
    add_days(table, "2025-12-31", 1);

    g_autoptr(GArray) months = llk_months_list(table->store);

    g_assert_cmpuint(months->len, ==, 1);
    g_assert_cmpint(
        llk_month_get_outcome(&g_array_index(months, LlkMonth, 0), llk_day_parse("2025-12-31")), ==,
        LLK_DAY_WON);
}

static void test_clearing_the_records_takes_nothing(Table *table)
{
    add_days(table, "2026-02-01", LLK_TROPHY_DAYS - 1);
    win_day(table, "2026-02-28");
    win(table, llk_journey_request(llk_levels_get(1), 1));
    g_assert_true(llk_store_clear_records(table->store, NULL));
    table_relaunch(table);

    const LlkMonth month = llk_months_get(table->store, llk_day_parse("2026-02-14"));

    g_assert_true(llk_month_has_trophy(&month));
    g_assert_cmpint(llk_collection_count_stars(table->store), ==, LLK_MAX_STARS);
}

static void note_waiting(LlkSession *session, gboolean *is_waiting)
{
    *is_waiting = llk_daily_is_waiting(llk_session_get_context(session));
}

static void test_the_session_tells_when_a_board_waits(Table *table)
{
    gboolean is_waiting = TRUE;
    const gulong handler =
        g_signal_connect(table->session, "progress-changed", G_CALLBACK(note_waiting), &is_waiting);

    table->local_time = "2026-03-25T23:00:00Z";
    win_day(table, "2026-03-24");
    g_assert_true(is_waiting);
    win_day(table, "2026-03-25");
    g_assert_false(is_waiting);

    table->local_time = "2026-03-26T00:00:01Z";
    llk_session_renew(table->session);
    g_assert_true(is_waiting);

    add_days(table, "2026-03-26", 1);
    llk_session_reload(table->session);
    g_assert_false(is_waiting);
    g_signal_handler_disconnect(table->session, handler);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    g_test_add_func("/collection/pictures", test_the_pictures_take_every_star);
    table_add("/collection/earned-once", test_everything_is_earned_once);
    table_add("/collection/card", test_a_level_shows_only_what_is_new);
    table_add("/collection/trophy", test_the_twentieth_day_earns_the_trophy);
    table_add("/collection/no-date", test_what_is_no_date_counts_for_nothing);
    table_add("/collection/clearing", test_clearing_the_records_takes_nothing);
    table_add("/collection/waiting", test_the_session_tells_when_a_board_waits);
    return g_test_run();
}
