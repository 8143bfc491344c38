/* Results, their logs, and Classic runs. */
#include <string.h>

#include "support.h"

static const LlkCategory usual = {"classic", "", 7, 12, 20, LLK_SLIDE_NONE, 240, FALSE};
static const LlkCategory relaxed = {"classic", "", 7, 12, 20, LLK_SLIDE_NONE, 240, TRUE};

static LlkGameResult win_in(int number, gint64 time_ms)
{
    LlkGameResult result = {
        .category = usual, .finished = 1000 + number, .time_ms = time_ms, .won = TRUE};

    g_snprintf(result.id, sizeof result.id, "%d", number);
    return result;
}

static void finish(LlkStore *store, const LlkGameResult *result, const LlkLog *log)
{
    add_game(store, result->id, log);
    llk_store_add_result(store, result);
    llk_store_remove_game(store, result->id);
}

/* Takes over the results. */
static void assert_ids(GArray *results, const char *expected)
{
    g_autoptr(GString) ids = g_string_new(NULL);

    for (guint i = 0; i < results->len; i++)
        g_string_append_printf(ids, "%s;", g_array_index(results, LlkGameResult, i).id);
    g_array_unref(results);
    g_assert_cmpstr(ids->str, ==, expected);
}

static gboolean has_log(LlkStore *store, const char *id)
{
    LlkGameResult result;
    LlkSetup setup = {0};
    g_autoptr(LlkLog) log = llk_store_load_kept_game(store, id, &setup);

    llk_setup_clear(&setup);
    g_assert_true(llk_store_find_result(store, id, &result));
    g_assert_cmpint(result.has_log, ==, log != NULL);
    return result.has_log;
}

static void test_lists(Desk *desk, gconstpointer unused)
{
    LlkGameResult results[7];

    for (int i = 0; i < 7; i++)
        results[i] = win_in(i, 9000 - 100 * i);
    results[1].help = LLK_HELP_SHUFFLE | LLK_HELP_UNDO;
    results[2].help = LLK_HELP_HINT;
    results[3].help = LLK_HELP_AUTO;
    results[4].help = LLK_HELP_OVERTIME;
    results[5].won = FALSE;
    results[6].category = relaxed;
    desk_open(desk);
    for (int i = 0; i < 7; i++)
        llk_store_add_result(desk->store, &results[i]);
    assert_ids(llk_store_list_best_results(desk_open(desk), &usual, 10), "1;0;2;");
    assert_ids(llk_store_list_best_results(desk->store, &relaxed, 10), "6;");
    assert_ids(llk_store_list_recent_wins(desk->store, &usual, 2), "2;1;");
    assert_ids(llk_store_list_latest_results(desk->store, 5), "6;5;4;3;2;");
    for (int i = 2; i < 6; i++)
        g_assert_cmpint(llk_store_get_standing(desk->store, &results[i]).place, ==, 0);
}

/* Some games end twice, and many share a second. */
static void test_standing_is_a_plain_count(Desk *desk, gconstpointer unused)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    gint64 times[60] = {0};

    desk_open(desk);
    for (int turn = 0; turn < 150; turn++) {
        const int game = g_rand_int_range(random, 0, G_N_ELEMENTS(times));
        const LlkGameResult result = win_in(game, 250 * (gint64)g_rand_int_range(random, 1, 30));
        LlkStanding expected = {0};

        times[game] = result.time_ms;
        for (gsize i = 0; i < G_N_ELEMENTS(times); i++) {
            expected.count += times[i] > 0;
            expected.place += times[i] > 0 && times[i] <= result.time_ms;
        }
        llk_store_add_result(desk->store, &result);

        const LlkStanding standing = llk_store_get_standing(desk->store, &result);
        g_assert_cmpint(standing.place, ==, expected.place);
        g_assert_cmpint(standing.count, ==, expected.count);
    }
}

static void test_which_logs_are_kept(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(2, 4, 1);
    LlkGameResult top = {0};

    play_match(log);
    llk_store_begin(desk_open(desk));
    for (int i = 0; i < LLK_KEPT_LOGS + 4; i++) {
        LlkGameResult result = win_in(i, i == 1 ? 1000 : 5000);

        result.score = i == 2 ? 900 : 100;
        if (i > 3)
            result.category = relaxed;
        finish(desk->store, &result, log);
    }
    llk_store_commit(desk->store);
    g_assert_false(has_log(desk_open(desk), "0"));
    g_assert_true(has_log(desk->store, "1"));
    g_assert_true(has_log(desk->store, "2"));
    g_assert_false(has_log(desk->store, "3"));
    g_assert_true(has_log(desk->store, "5"));
    g_assert_true(llk_store_find_top_score(desk->store, &usual, &top));
    g_assert_cmpstr(top.id, ==, "2");

    const LlkGameResult faster = win_in(999, 500);
    finish(desk->store, &faster, log);
    g_assert_false(has_log(desk->store, "1"));
    g_assert_true(has_log(desk->store, "2"));
}

static void test_damaged_log(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(2, 4, 1);
    const LlkGameResult result = win_in(1, 1000);
    LlkSetup setup = {0};

    finish(desk_open(desk), &result, log);
    desk_close(desk);
    desk_run_sql(desk, "player.db",
                 "UPDATE kept_games SET title = 'a', commands = '9 match 1,1 1,1'");
    g_assert_null(llk_store_load_kept_game(desk_open(desk), "1", &setup));
    g_assert_null(setup.title);
}

static gboolean submit_run(LlkStore *store, const char *id, int time_limit, int score)
{
    LlkRun run = {.first_time_limit = time_limit, .score = score};

    g_strlcpy(run.id, id, sizeof run.id);
    return llk_store_submit_run(store, &run);
}

static void assert_runs(LlkStore *store, gboolean timed, const char *expected)
{
    g_autoptr(GArray) runs = llk_store_list_best_runs(store, timed, 10);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < runs->len; i++)
        g_string_append_printf(text, "%s %d;", g_array_index(runs, LlkRun, i).id,
                               g_array_index(runs, LlkRun, i).score);
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_runs(Desk *desk, gconstpointer unused)
{
    g_assert_false(submit_run(desk_open(desk), "a", 240, 100));
    g_assert_false(submit_run(desk->store, "a", 240, 200));
    g_assert_false(submit_run(desk->store, "b", 240, 200));
    g_assert_true(submit_run(desk->store, "b", 240, 300));
    submit_run(desk->store, "b", 240, 250);
    g_assert_false(submit_run(desk->store, "a", 0, 210));
    submit_run(desk->store, "a", 240, 900);
    assert_runs(desk_open(desk), TRUE, "b 300;a 200;");
    assert_runs(desk->store, FALSE, "a 900;");
}

static void test_clearing(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(2, 4, 1);
    const LlkGameResult first = win_in(1, 1000);
    const LlkGameResult second = win_in(2, 2000);

    finish(desk_open(desk), &first, log);
    submit_run(desk->store, "a", 240, 100);
    g_assert_true(llk_store_clear_records(desk->store, NULL));
    assert_runs(desk_open(desk), TRUE, "");
    llk_store_add_result(desk->store, &second);
    assert_ids(llk_store_list_latest_results(desk->store, 10), "2;");
    g_assert_false(has_log(desk->store, "2"));
    g_assert_cmpint(llk_store_get_standing(desk->store, &second).count, ==, 1);
}

/* The launch passes over the history of a large database, so the copy has to find its damage. */
static void test_damage_in_a_large_history(Desk *desk, gconstpointer unused)
{
    g_autoptr(GBytes) photo = g_bytes_new_take(g_malloc0(3000000), 3000000);
    const LlkGameResult result = {.id = "a game to spoil", .category = usual};
    gsize size = 0;

    llk_store_put_thing(desk_open(desk), "album", "sample", "");
    llk_store_set_part(desk->store, "album", "photo", photo);
    llk_store_add_result(desk->store, &result);
    desk_close(desk);

    /* The row then differs from its index. */
    g_autofree char *bytes = g_bytes_unref_to_data(desk_read(desk, "player.db"), &size);
    gsize at = 0;
    while (memcmp(bytes + at, result.id, strlen(result.id)) != 0)
        g_assert_cmpuint(++at, <, size - sizeof result.id);
    bytes[at] = 'b';
    desk_write(desk, "player.db", bytes, (gssize)size);

    llk_store_add_stars(desk_open(desk), "ring", 1);
    g_assert_true(llk_store_save(desk->store));
    g_assert_null(desk_read(desk, "player.db.damaged-1"));
    desk_assert_told(desk, "player.db.damaged-1");
    desk_assert_told(desk, "Nothing was lost");
    g_assert_cmpint(llk_store_get_stars(desk->store, "ring"), ==, 1);
    assert_ids(llk_store_list_latest_results(desk->store, 10), "a game to spoil;");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_desk_test("/results/lists", test_lists);
    add_desk_test("/results/standing-is-a-plain-count", test_standing_is_a_plain_count);
    add_desk_test("/results/which-logs-are-kept", test_which_logs_are_kept);
    add_desk_test("/results/damaged-log", test_damaged_log);
    add_desk_test("/results/runs", test_runs);
    add_desk_test("/results/clearing", test_clearing);
    add_desk_test("/results/damage-in-a-large-history", test_damage_in_a_large_history);
    return g_test_run();
}
