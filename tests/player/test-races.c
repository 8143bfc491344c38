/* Kept races, and the counters of wins that a rank rests on. */
#include <string.h>

#include "game/race/rank.h"
#include "store/player/backup.h"
#include "store/player/races.h"
#include "store/player/records.h"
#include "store/player/schema.h"
#include "support.h"

/* Against quick rivals, for three points. */
static void win(LlkStore *store, int number, const char *lines)
{
    LlkRaceResult race = {.finished_ms = number, .seats = 2, .place = 1, .rivals = "5 '); %s"};

    g_snprintf(race.id, sizeof race.id, "race %d", number);
    llk_store_add_race(store, &race, lines);
    llk_store_count_once(store, "race-wins/quick", race.id);
}

static void assert_career(LlkStore *store, guint n_races, int points)
{
    g_autoptr(GArray) races = llk_store_list_races(store, G_MAXINT);

    g_assert_cmpuint(races->len, ==, n_races);
    g_assert_cmpint(llk_race_rank_get(store).points, ==, points);
}

static void put_back_latest(LlkStore *store)
{
    g_autoptr(GPtrArray) entries = llk_store_list_removed(store);

    g_assert_true(
        llk_store_put_back_records(store, ((LlkRemoved *)entries->pdata[0])->thing.id, NULL));
}

static void test_migration(Desk *desk, gconstpointer unused)
{
    LlkRaceResult found;

    desk_copy_database(desk, "version-3");
    desk_run_sql(desk, "player.db", "INSERT INTO totals VALUES ('race-wins/ordinary#old', 4)");
    assert_career(desk_open(desk), 0, 8);
    win(desk->store, 1, "first\nsecond");
    assert_career(desk_open(desk), 1, 11);
    desk_assert_quiet(desk);
    g_assert_true(llk_store_find_race(desk->store, "race 1", &found));
    g_assert_cmpstr(found.rivals, ==, "5 '); %s");

    g_autofree char *lines = llk_store_dup_race_lines(desk->store, "race 1");
    g_assert_cmpstr(lines, ==, "first\nsecond");
    desk_close(desk);
    g_assert_cmpint(desk_ask(desk, "player.db", "PRAGMA user_version"), ==,
                    llk_schema_get_version());
}

static void test_restore(Desk *desk, gconstpointer unused)
{
    g_autoptr(GFile) file = g_file_new_build_filename(desk->root, "a" LLK_BACKUP_ENDING, NULL);

    win(desk_open(desk), 1, "both have it");
    win(desk->store, 2, "only the backup");
    g_assert_true(llk_store_back_up(desk->store, "", file, &(int){0}, NULL, NULL));
    desk_close(desk);
    desk_remove(desk, "");
    win(desk_open(desk), 1, "both have it");
    win(desk->store, 3, "only here");
    for (int again = 0; again < 2; again++) {
        LlkRestored restored;

        g_assert_true(llk_store_restore(desk->store, file, &restored, &(int){0}, NULL, NULL));
        g_free(restored.settings);
        g_assert_cmpint(restored.results, ==, again ? 0 : 1);
        assert_career(desk->store, 3, 9);
    }

    g_autofree char *lines = llk_store_dup_race_lines(desk->store, "race 2");
    g_assert_cmpstr(lines, ==, "only the backup");
}

static void test_clear(Desk *desk, gconstpointer unused)
{
    LlkStore *store = desk_open(desk);

    for (int number = 1; number <= 2; number++) {
        win(store, number, "lines");
        g_assert_true(llk_store_clear_records(store, NULL));
        assert_career(store, 0, 3 * number);
        g_assert_cmpint(llk_store_get_counter(store, "race-wins/quick"), ==, 0);
    }
    put_back_latest(store);
    assert_career(store, 1, 6);
    put_back_latest(store);
    assert_career(store, 2, 6);
    g_assert_cmpint(llk_store_get_counter(store, "race-wins/quick"), ==, 2);
    g_assert_true(llk_store_clear_records(store, NULL));
    g_assert_true(llk_store_empty_removed(store, NULL));
    assert_career(desk_open(desk), 0, 6);
}

static void test_limits(Desk *desk, gconstpointer unused)
{
    g_autofree char *crowded = g_strnfill((gsize)200 * 1024, 'x');
    g_autofree char *endless = g_strnfill((gsize)300 * 1024, 'x');
    LlkStore *store = desk_open(desk);
    const int total = LLK_KEPT_LOGS + 12;
    int with_lines = 0;

    for (int number = 1; number <= total; number++)
        win(store, number, number == total ? endless : number > LLK_KEPT_LOGS ? crowded : "usual");
    assert_career(store, LLK_KEPT_LOGS, 3 * total);

    g_autoptr(GArray) races = llk_store_list_races(store, G_MAXINT);
    for (guint i = 0; i < races->len; i++) {
        g_assert_cmpint(g_array_index(races, LlkRaceResult, i).finished_ms, ==, total - (int)i);
        with_lines += g_array_index(races, LlkRaceResult, i).has_lines;
    }
    g_assert_false(g_array_index(races, LlkRaceResult, 0).has_lines);
    g_assert_true(g_array_index(races, LlkRaceResult, 1).has_lines);
    g_assert_cmpint(with_lines, ==, 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_desk_test("/races/version-3-gains-them", test_migration);
    add_desk_test("/races/restore-counts-each-once", test_restore);
    add_desk_test("/races/clear-keeps-the-rank", test_clear);
    add_desk_test("/races/limits", test_limits);
    return g_test_run();
}
