#include <string.h>

#include "disk.h"
#include "game/preferences.h"
#include "game/session.h"
#include "life.h"
#include "store/player/backup.h"

static GFile *back_up(Desk *desk)
{
    GFile *file = g_file_new_build_filename(desk->root, "备份.llkbackup", NULL);
    g_autoptr(GError) error = NULL;
    int progress = 0;

    llk_store_back_up(desk->store, "the settings", file, &progress, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpint(progress, ==, LLK_PROGRESS_END);
    return file;
}

static LlkRestored restore(Desk *desk, GFile *file)
{
    g_autoptr(GError) error = NULL;
    LlkRestored restored;
    int progress = 0;

    llk_store_restore(desk->store, file, &restored, &progress, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(restored.settings, ==, "the settings");
    g_clear_pointer(&restored.settings, g_free);
    llk_store_reread_journals(desk->store);
    return restored;
}

static GStrv close_and_dump(Desk *desk)
{
    desk_close(desk);
    return dump(desk, "player.db");
}

static void test_new_laptop(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "old", 30);
    g_free(llk_store_remove_thing(desk->store, "old board"));

    g_autoptr(GFile) file = back_up(desk);
    g_auto(GStrv) expected = close_and_dump(desk);

    desk_remove(desk, "");
    for (int time = 0; time < 2; time++) {
        desk_open(desk);

        const LlkRestored added = restore(desk, file);
        g_auto(GStrv) found = close_and_dump(desk);

        assert_same_dumps(found, expected);
        g_assert_cmpint(added.results, ==, time == 0 ? 30 + 3 : 0); /* games and races */
        g_assert_cmpint(added.things, ==, time == 0 ? 2 : 0);
        g_assert_cmpint(added.games, ==, time == 0 ? 1 : 0);
    }
}

static void test_two_lives_add_up(Desk *desk, gconstpointer unused)
{
    Desk *other = desk_new();

    live(desk_open(other), "there", 20);
    live(desk_open(desk), "here", 10);

    g_autoptr(GFile) file = back_up(other);
    for (int time = 0; time < 2; time++) {
        restore(desk, file);

        g_autoptr(GArray) latest = llk_store_list_latest_results(desk->store, 100);
        g_autoptr(GPtrArray) things = llk_store_list_things(desk->store, NULL);

        g_assert_cmpint(llk_store_get_totals(desk->store).wins, ==, 30);
        g_assert_cmpint(llk_store_get_totals(desk->store).games, ==, 30);
        g_assert_cmpint(llk_store_get_counter(desk->store, "races/quick"), ==, 6);
        g_assert_cmpuint(things->len, ==, 6);
        g_assert_cmpuint(latest->len, ==, 30);
        for (guint i = 0; i < latest->len; i++) {
            const LlkGameResult *result = &g_array_index(latest, LlkGameResult, i);
            LlkSetup setup = {0};
            g_autoptr(LlkLog) log = llk_store_load_kept_game(desk->store, result->id, &setup);

            g_assert_true(i == 0 || result[-1].finished > result->finished);
            g_assert_nonnull(log);
            g_assert_cmpint(llk_store_get_standing(desk->store, result).count, >=, 9);
        }
        assert_journal(desk->store, LLK_LATE_WINS_JOURNAL, "here,there");
        g_assert_cmpstr(entry_at(desk->store, 0).id, ==, "here");
        g_assert_true(entry_at(desk->store, 0).is_current && !entry_at(desk->store, 1).is_current);
    }
    desk_free(other);
}

static void set_text(LlkStore *store, const char *id, const char *name, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    llk_store_set_part(store, id, name, bytes);
}

static void test_an_old_backup_takes_nothing(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "early", 10);

    g_autoptr(GFile) file = back_up(desk);
    g_autoptr(LlkLog) log = load_game(desk->store, "early");
    save_match(desk->store, "early", log);
    live(desk->store, "late", 10);
    llk_store_add_stars(desk->store, "early", 3);
    set_text(desk->store, "early list", "place", "7 nnn");
    set_text(desk->store, "early board", "layout", "? ?\n");

    g_auto(GStrv) before = close_and_dump(desk);
    desk_open(desk);
    g_assert_cmpint(restore(desk, file).things, ==, 1);
    g_assert_cmpint(restore(desk, file).things, ==, 0);

    g_auto(GStrv) after = close_and_dump(desk);
    for (int i = 0; before[i] != NULL; i++)
        g_assert_true(g_strv_contains((const char *const *)after, before[i]));
    /* The board as it was: its row and its part. */
    g_assert_cmpuint(g_strv_length(after), ==, g_strv_length(before) + 2);
    g_assert_cmpint(
        desk_ask(desk, "player.db", "SELECT 1 FROM things WHERE title = 'early board (2)'"), ==, 1);
}

static void test_one_game_on_two_computers(Desk *desk, gconstpointer unused)
{
    Desk *other = desk_new();
    g_autoptr(LlkLog) log = deal_log(4, 6, 1);

    add_game(desk_open(desk), "a", log);
    save_match(desk->store, "a", log);
    desk_open(other);

    g_autoptr(GFile) first = back_up(desk);
    restore(other, first);

    g_autoptr(LlkLog) further = load_game(other->store, "a");
    save_match(other->store, "a", further);

    g_autoptr(GFile) second = back_up(other);
    g_assert_cmpint(restore(desk, second).games, ==, 0);
    assert_stored(desk->store, "a", further);

    g_autoptr(LlkLog) parted = load_game(desk->store, "a");
    play_shuffle(parted);
    llk_store_append_command(desk->store, "a", parted);
    save_match(other->store, "a", further);

    g_autoptr(GFile) third = back_up(other);
    g_assert_cmpint(restore(desk, third).games, ==, 1);
    g_assert_cmpint(restore(desk, third).games, ==, 0);
    assert_stored(desk->store, "a", parted);
    assert_stored(desk->store, entry_at(desk->store, 1).id, further);
    desk_free(other);
}

static void test_session_goes_on_with_it(Desk *desk, gconstpointer unused)
{
    Desk *other = desk_new();
    g_autoptr(GSettings) settings = llk_preferences_new();
    g_autoptr(LlkLog) log = deal_log(4, 6, 1);

    play_match(log);
    desk_open(other);
    for (int i = 0; i < 15; i++) {
        g_autofree char *id = g_strdup_printf("%d", i);

        add_game(other->store, id, log);
    }

    g_autoptr(GFile) file = back_up(other);
    LlkSession *session = llk_session_new(settings, desk_open(desk), &llk_system_clock, 1);
    restore(desk, file);
    llk_session_reload(session);
    g_assert_true(llk_position_equal(llk_game_get_position(llk_session_get_game(session)),
                                     llk_log_position(log)));
    /* The line is longer than it grows by itself, and going through it drops none. */
    for (int i = 0; i < 20; i++)
        llk_session_take_back(session);
    g_assert_cmpint(count_games(desk->store), >=, 15);
    g_object_unref(session);
    desk_free(other);
}

static void test_what_could_not_be_saved(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "saved", 3);
    llk_store_flush(desk->store);
    disk_set(DISK_FULL);
    live(desk->store, "unsaved", 4);
    g_assert_false(llk_store_save(desk->store));

    g_autoptr(GFile) file = back_up(desk);
    g_autoptr(GError) error = NULL;
    g_assert_false(
        llk_store_restore(desk->store, file, &(LlkRestored){0}, &(int){0}, NULL, &error));
    g_assert_nonnull(strstr(error->message, "the disk is full"));
    desk_close(desk);
    disk_set(DISK_WELL);
    g_assert_cmpint(llk_store_get_totals(desk_open(desk)).wins, ==, 3);
    restore(desk, file);
    g_assert_cmpint(llk_store_get_totals(desk->store).wins, ==, 7);
}

static void test_cancelling_spares_the_old_file(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "me", 1);

    g_autoptr(GFile) file = back_up(desk);
    g_autoptr(GBytes) before = g_file_load_bytes(file, NULL, NULL, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    live(desk->store, "more", 1);
    g_cancellable_cancel(cancellable);
    g_assert_false(llk_store_back_up(desk->store, "", file, &(int){0}, cancellable, NULL));

    g_autoptr(GBytes) after = g_file_load_bytes(file, NULL, NULL, NULL);
    g_assert_true(g_bytes_equal(before, after));
}

static void assert_refused(Desk *desk, const void *bytes, gsize size, const char *cause)
{
    g_autofree char *path = desk_path(desk, "offered");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;

    desk_write(desk, "offered", bytes, (gssize)size);
    g_assert_false(
        llk_store_restore(desk->store, file, &(LlkRestored){0}, &(int){0}, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
    if (strstr(error->message, cause) == NULL)
        g_error("\"%s\" is not in \"%s\"", cause, error->message);
    g_assert_cmpint(count_games(desk->store), ==, 0);
}

static void test_refusals(Desk *desk, gconstpointer unused)
{
    live(desk_open(desk), "me", 3);

    g_autoptr(GFile) file = back_up(desk);
    gsize size = 0;
    g_autofree char *bytes =
        g_bytes_unref_to_data(g_file_load_bytes(file, NULL, NULL, NULL), &size);

    desk_close(desk);
    desk_run_sql(desk, "player.db", "PRAGMA user_version = 99");

    g_autoptr(GBytes) newer = desk_read(desk, "player.db");
    desk_remove(desk, "");
    desk_run_sql(desk, "foreign.db", "CREATE TABLE things (id)");

    g_autoptr(GBytes) foreign = desk_read(desk, "foreign.db");
    desk_open(desk);
    assert_refused(desk, "", 0, "not a backup");
    assert_refused(desk, "1 1\n2 2\n", 8, "not a backup");
    assert_refused(desk, g_bytes_get_data(foreign, NULL), g_bytes_get_size(foreign),
                   "not a backup");
    assert_refused(desk, g_bytes_get_data(newer, NULL), g_bytes_get_size(newer), "newer version");
    assert_refused(desk, bytes, size - 1, "damaged");
    assert_refused(desk, bytes, 8192, "damaged");
    for (int i = 0; i < 50; i++) {
        const int at = g_test_rand_int_range(100, (int)size);

        bytes[at] ^= 1;
        assert_refused(desk, bytes, size, "damaged");
        bytes[at] ^= 1;
    }
}

/* Its views and triggers never run, and its values cannot blank ours. */
static void test_a_crafted_file(Desk *desk, gconstpointer unused)
{
    g_autofree char *path = desk_path(desk, "crafted.db");
    g_autoptr(GFile) file = g_file_new_for_path(path);

    live(desk_open(desk), "me", 3);

    g_auto(GStrv) before = close_and_dump(desk);
    g_autoptr(GBytes) own = desk_read(desk, "player.db");
    desk_write(desk, "crafted.db", g_bytes_get_data(own, NULL), (gssize)g_bytes_get_size(own));
    desk_run_sql(desk, "crafted.db",
                 "UPDATE stars SET stars = NULL; UPDATE totals SET value = NULL;"
                 "UPDATE bests SET score = NULL; UPDATE deal_marks SET marks = NULL;"
                 "UPDATE runs SET score = NULL; DELETE FROM parts; DELETE FROM commands;"
                 "CREATE VIEW loop AS WITH n(i) AS (SELECT 1 UNION ALL SELECT i FROM n)"
                 " SELECT * FROM n;"
                 "CREATE TRIGGER wipe AFTER INSERT ON stars BEGIN DELETE FROM things; END");

    LlkRestored restored;
    g_assert_true(llk_store_restore(desk_open(desk), file, &restored, &(int){0}, NULL, NULL));

    g_auto(GStrv) after = close_and_dump(desk);
    assert_same_dumps(after, before);
}

static void test_settings(void)
{
    g_autoptr(GSettings) settings = llk_preferences_new();

    g_settings_set_int(settings, "time-limit", 90);
    g_settings_set_int(settings, "tile-types", 7);
    g_settings_set_int(settings, "window-width", 2000);
    g_settings_set_string(settings, "player-name", "小明 'x'");

    g_autofree char *packed = llk_preferences_pack(settings);
    g_settings_reset(settings, "time-limit");
    g_settings_reset(settings, "window-width");
    g_settings_reset(settings, "player-name");
    g_settings_set_int(settings, "tile-types", 30);
    g_assert_cmpint(llk_preferences_merge(settings, packed), ==, 2);

    g_autofree char *name = g_settings_get_string(settings, "player-name");
    g_assert_cmpstr(name, ==, "小明 'x'");
    g_assert_cmpint(g_settings_get_int(settings, "time-limit"), ==, 90);
    g_assert_cmpint(g_settings_get_int(settings, "tile-types"), ==, 30);
    g_assert_cmpint(g_settings_get_int(settings, "window-width"), ==, 960);
    g_assert_cmpint(llk_preferences_merge(settings, "{'sound': <3>, 'race-rivals': <99>,"
                                                    " 'scenery': <'mars'>, 'unknown': <1>}"),
                    ==, 0);
    g_assert_cmpint(llk_preferences_merge(settings, "{"), ==, 0);
}

int main(int argc, char **argv)
{
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_test_init(&argc, &argv, NULL);
    disk_install();
    add_desk_test("/backup/new-laptop", test_new_laptop);
    add_desk_test("/backup/two-lives-add-up", test_two_lives_add_up);
    add_desk_test("/backup/an-old-backup-takes-nothing", test_an_old_backup_takes_nothing);
    add_desk_test("/backup/one-game-on-two-computers", test_one_game_on_two_computers);
    add_desk_test("/backup/session-goes-on-with-it", test_session_goes_on_with_it);
    add_desk_test("/backup/what-could-not-be-saved", test_what_could_not_be_saved);
    add_desk_test("/backup/cancelling-spares-the-old-file", test_cancelling_spares_the_old_file);
    add_desk_test("/backup/refusals", test_refusals);
    add_desk_test("/backup/a-crafted-file", test_a_crafted_file);
    g_test_add_func("/backup/settings", test_settings);
    return g_test_run();
}
