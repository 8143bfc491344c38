/* A disk that refuses, and files that are spoilt. */
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

#include "disk.h"
#include "store/player/unsaved.h"
#include "support.h"

static void win(LlkStore *store, const char *level)
{
    LlkBest best = {.category.mode = "journey", .score = 100};

    g_strlcpy(best.category.name, level, sizeof best.category.name);
    llk_store_begin(store);
    llk_store_count_win(store, level);
    llk_store_submit_best(store, &best);
    best.score++;
    g_assert_cmpint(llk_store_submit_best(store, &best), ==, LLK_RECORD_SCORE);
    llk_store_add_stars(store, level, 3);
    llk_store_commit(store);
}

static void assert_wins(LlkStore *store, int wins)
{
    g_assert_cmpint(llk_store_get_totals(store).wins, ==, wins);
    g_assert_cmpint(count_bests(store), ==, wins);
}

static void assert_problem(Desk *desk, const char *reason)
{
    desk_settle(desk);
    g_assert_nonnull(desk->problem);
    if (strstr(desk->problem, reason) == NULL)
        g_error("\"%s\" is not in \"%s\"", reason, desk->problem);
}

/* With no write and no flush to prompt it. */
static void wait_for_recovery(Desk *desk)
{
    while (desk->problem != NULL)
        g_main_context_iteration(NULL, TRUE);
}

static void assert_file(Desk *desk, const char *name, GBytes *expected)
{
    g_autoptr(GBytes) found = desk_read(desk, name);

    g_assert_true(found != NULL && g_bytes_equal(found, expected));
}

static void test_main_thread_never_syncs(Desk *desk, gconstpointer unused)
{
    const int bytes = disk_count_main_bytes();
    const int before = disk_count_main_syncs();
    g_autoptr(LlkLog) log = deal_log(8, 14, 1);

    desk_copy_version_1(desk);
    add_game(desk_open(desk), "a", log);
    /* Enough for the log to start over several times. */
    for (int i = 0; i < 1500; i++) {
        g_autofree char *id = g_strdup_printf("%d", i);

        llk_store_count_once(desk->store, "n", id);
        g_assert_cmpint(llk_store_get_counter(desk->store, "n"), ==, i + 1);
        g_assert_true(llk_store_save(desk->store));
    }
    llk_store_flush(desk->store);

    g_autoptr(GBytes) wal = desk_read(desk, "player.db-wal");
    g_assert_cmpuint(g_bytes_get_size(wal), <, 4500000);

    const int syncs = disk_count_syncs();
    save_match(desk->store, "a", log);
    while (disk_count_syncs() == syncs)
        g_usleep(1000);
    g_assert_cmpint(disk_count_main_syncs(), ==, before);
    g_assert_cmpint(disk_count_main_bytes(), ==, bytes);
}

/* It would hang if a read or a write waited for a sync, with a log or without one. */
static void test_play_while_the_disk_syncs(Desk *desk, gconstpointer unused)
{
    for (int round = 0; round < 4; round++) {
        g_autofree char *first = g_strdup_printf("first %d", round);
        g_autofree char *second = g_strdup_printf("second %d", round);

        if (round % 2 == 0) {
            desk_close(desk);
            disk_set(round == 0 ? DISK_WELL : DISK_NO_SHARED_MEMORY);
            desk_open(desk);
        }
        disk_hold_syncs(TRUE);
        win(desk->store, first);
        while (!disk_has_waiting_sync())
            g_usleep(1000);
        win(desk->store, second);
        assert_wins(desk->store, 2 * round + 2);
        disk_hold_syncs(FALSE);
        desk_assert_quiet(desk);
    }
    assert_wins(desk_open(desk), 8);
    desk_close(desk);
    disk_set(DISK_WELL);
}

static void test_no_shared_memory(Desk *desk, gconstpointer unused)
{
    for (int had_a_log = 0; had_a_log < 2; had_a_log++) {
        desk_remove(desk, "");
        if (had_a_log)
            win(desk_open(desk), "before");
        desk_close(desk);
        disk_set(DISK_NO_SHARED_MEMORY);
        win(desk_open(desk), "one");
        desk_assert_quiet(desk);

        LlkStore *other = llk_store_new(desk->folder);
        assert_wins(other, had_a_log + 1);
        win(other, "two");
        win(desk->store, "three");
        g_object_unref(other);
        desk_assert_quiet(desk);
        assert_wins(desk_open(desk), had_a_log + 3);
        desk_close(desk);
        desk_remove(desk, "player.db");
        assert_wins(desk_open(desk), had_a_log + 3);
        desk_close(desk);
        disk_set(DISK_WELL);
    }
}

static void test_what_is_unsaved(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(4, 6, 1);

    desk_open(desk);
    disk_set(DISK_FULL);
    add_game(desk->store, "a", log);
    g_assert_false(llk_store_has_unsaved(desk->store));
    save_match(desk->store, "a", log);
    llk_store_add_result(desk->store, &(LlkGameResult){.id = "a", .won = TRUE});
    llk_store_put_thing(desk->store, "list", "words", "Fruit");
    g_assert_false(llk_store_save(desk->store));
    g_assert_cmpstr(llk_store_get_reason(desk->store), ==, "the disk is full");

    g_autoptr(GPtrArray) unsaved = llk_store_list_unsaved(desk->store);
    g_ptr_array_add(unsaved, NULL);
    g_assert_cmpstrv(unsaved->pdata, ((const char *[]){"the word list “Fruit”", "1 win",
                                                       "your latest moves", NULL}));
    disk_set(DISK_WELL);
    g_assert_true(llk_store_save(desk->store));
    g_assert_false(llk_store_has_unsaved(desk->store));
}

/* As after a signal, when nobody can be asked. */
static void test_closed_while_locked(Desk *desk, gconstpointer unused)
{
    g_autofree char *path = desk_path(desk, "player.db");
    sqlite3 *other = NULL;

    win(desk_open(desk), "one");
    llk_store_flush(desk->store);
    sqlite3_open(path, &other);
    g_assert_cmpint(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
    llk_store_add_stars(desk->store, "two", 2);
    desk_close(desk);
    sqlite3_exec(other, "INSERT INTO stars VALUES ('theirs', 1); COMMIT", NULL, NULL, NULL);
    sqlite3_close(other);
    assert_wins(desk_open(desk), 1);
    g_assert_cmpint(llk_store_get_stars(desk->store, "two"), ==, 2);
    g_assert_cmpint(llk_store_get_stars(desk->store, "theirs"), ==, 1);
}

static void test_no_room_for_the_copy(Desk *desk, gconstpointer unused)
{
    disk_set(DISK_NO_ROOM_FOR_COPY);
    win(desk_open(desk), "one");
    llk_store_flush(desk->store);
    desk_assert_told(desk, "no room for the spare copy");
    g_assert_null(desk->problem);
    g_assert_null(desk_read(desk, "last-good.db"));
    disk_set(DISK_WELL);
    desk_close(desk);
    desk_remove(desk, "player.db");
    assert_wins(desk_open(desk), 1);
}

static void test_copy_is_made_while_idle(Desk *desk, gconstpointer unused)
{
    g_autofree char *path = desk_path(desk, "last-good.db");

    win(desk_open(desk), "one");
    while (!g_file_test(path, G_FILE_TEST_EXISTS))
        g_usleep(10000);
    g_assert_cmpint(desk_ask(desk, "last-good.db", "SELECT count(*) FROM stars"), ==, 1);
}

static void test_bad_patch(Desk *desk, gconstpointer unused)
{
    g_autofree char *path = desk_path(desk, "player.db");

    win(desk_open(desk), "one");
    desk_close(desk);
    disk_patch(path);
    disk_set(DISK_BAD_PATCH);
    win(desk_open(desk), "two");
    desk_assert_told(desk, "Nothing was lost");
    g_assert_null(desk->problem);
    assert_wins(desk_open(desk), 2);
    disk_set(DISK_WELL);
}

static int bytes_for_match(Desk *desk, LlkLog *log)
{
    llk_store_flush(desk->store);

    const int before = disk_count_bytes();
    save_match(desk->store, "a", log);
    llk_store_save(desk->store);
    g_assert_cmpint(disk_count_bytes(), >, before);
    return disk_count_bytes() - before;
}

static void test_cost_of_an_action(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(40, 40, 1);

    add_game(desk_open(desk), "a", log);

    const int first = bytes_for_match(desk, log);
    for (int i = 0; i < 1000; i++) {
        play_shuffle(log);
        llk_store_append_command(desk->store, "a", log);
    }

    /* The shuffles' checkpoint may fall on one of the two, and a page may split. */
    const int later = bytes_for_match(desk, log);
    const int last = bytes_for_match(desk, log);

    g_assert_cmpint(MIN(later, last), <=, 3 * (gint64)first);
    assert_stored(desk_open(desk), "a", log);
}

static void test_full_twice(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(4, 6, 1);

    add_game(desk_open(desk), "a", log);
    for (int time = 1; time <= 2; time++) {
        disk_set(DISK_FULL);
        save_match(desk->store, "a", log);
        win(desk->store, time == 1 ? "one" : "two");
        assert_problem(desk, "the disk is full");
        assert_wins(desk->store, time);
        assert_stored(desk->store, "a", log);
        save_match(desk->store, "a", log);
        disk_set(DISK_WELL);
        desk_assert_quiet(desk);
        assert_wins(desk->store, time);
    }
    assert_wins(desk_open(desk), 2);
    assert_stored(desk->store, "a", log);
    g_assert_cmpint(count_games(desk->store), ==, 1);
}

static void test_refused_at_launch(Desk *desk, gconstpointer unused)
{
    win(desk_open(desk), "first");
    for (int state = DISK_FULL; state <= DISK_READ_ONLY; state++) {
        desk_close(desk);
        disk_set((DiskState)state);
        assert_wins(desk_open(desk), state);
        win(desk->store, state == DISK_FULL ? "full" : "read-only");
        assert_problem(desk, "cannot be saved");
        assert_wins(desk->store, state + 1);
        disk_set(DISK_WELL);
        wait_for_recovery(desk);
        desk_assert_quiet(desk);
    }
    assert_wins(desk_open(desk), 3);
}

static void test_full_before_the_import(Desk *desk, gconstpointer unused)
{
    desk_copy_version_1(desk);
    disk_set(DISK_FULL);

    const LlkGameEntry entry = entry_at(desk_open(desk), 1);
    g_autoptr(LlkLog) log = load_game(desk->store, entry.id);
    save_match(desk->store, entry.id, log);
    llk_store_count_win(desk->store, entry.id);
    assert_problem(desk, "the disk is full");
    disk_set(DISK_WELL);
    assert_stored(desk_open(desk), entry.id, log);
    g_assert_cmpint(count_games(desk->store), ==, 5);
    g_assert_cmpint(llk_store_get_totals(desk->store).games, ==, 10);
    g_assert_cmpint(llk_store_get_totals(desk->store).wins, ==, 6);
}

static void test_locked(Desk *desk, gconstpointer unused)
{
    g_autofree char *path = desk_path(desk, "player.db");
    sqlite3 *other = NULL;

    win(desk_open(desk), "one");
    llk_store_flush(desk->store);
    sqlite3_open(path, &other);
    g_assert_cmpint(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
    win(desk->store, "two");
    assert_wins(desk->store, 2);
    while (desk->problem == NULL)
        g_main_context_iteration(NULL, TRUE);
    g_assert_nonnull(strstr(desk->problem, "another program"));
    sqlite3_exec(other, "INSERT INTO stars VALUES ('theirs', 2); COMMIT", NULL, NULL, NULL);
    sqlite3_close(other);
    wait_for_recovery(desk);
    g_assert_cmpint(llk_store_get_stars(desk->store, "theirs"), ==, 2);
    assert_wins(desk_open(desk), 2);
}

/* Plays while the folder is a dangling link, and then brings the drive back. */
static void play_without_the_drive(Desk *desk, LlkLog *log)
{
    g_autofree char *away = g_build_filename(desk->root, "away", NULL);
    g_autofree char *drive = g_build_filename(desk->root, "drive", NULL);

    desk_close(desk);
    g_assert_cmpint(g_rename(desk->folder, away), ==, 0);
    g_assert_cmpint(symlink(drive, desk->folder), ==, 0);
    assert_wins(desk_open(desk), 0);
    add_game(desk->store, "new", log);
    save_match(desk->store, "new", log);
    win(desk->store, "kept");
    assert_problem(desk, "not there");
    /* It must not clear, later, the records that nobody has seen. */
    g_assert_false(llk_store_clear_records(desk->store, NULL));
    llk_store_append_to_journal(desk->store, "race", "new");
    assert_wins(desk->store, 1);
    g_assert_false(g_file_test(drive, G_FILE_TEST_EXISTS));

    g_assert_cmpint(g_rename(away, drive), ==, 0);
    wait_for_recovery(desk);
    save_match(desk->store, "new", log);
    assert_stored(desk_open(desk), "new", log);
}

static void test_late_drive(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) old = deal_log(4, 6, 1);
    g_autoptr(LlkLog) log = deal_log(4, 6, 2);

    win(desk_open(desk), "old");
    add_game(desk->store, "old", old);
    llk_store_append_to_journal(desk->store, "race", "old");
    play_without_the_drive(desk, log);
    assert_wins(desk->store, 2);
    assert_stored(desk->store, "old", old);
    assert_journal(desk->store, "race~", "old");
}

static void test_late_drive_with_version_1(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(4, 6, 2);

    desk_copy_version_1(desk);
    play_without_the_drive(desk, log);
    g_assert_cmpint(llk_store_get_totals(desk->store).wins, ==, 6);
    g_assert_cmpint(llk_store_get_stars(desk->store, "first-steps"), ==, 3);
    g_assert_cmpint(count_games(desk->store), ==, 6);
}

static void test_folder_removed(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(4, 6, 1);

    add_game(desk_open(desk), "a", log);
    save_match(desk->store, "a", log);
    llk_store_flush(desk->store);
    desk_remove(desk, "");
    save_match(desk->store, "a", log);
    assert_stored(desk_open(desk), "a", log);
}

static void test_read_error(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(4, 6, 1);

    add_game(desk_open(desk), "a", log);
    win(desk->store, "one");
    desk_close(desk);

    g_autoptr(GBytes) before = desk_read(desk, "player.db");
    disk_set(DISK_UNREADABLE);
    g_assert_null(load_game(desk_open(desk), "a"));
    llk_store_remove_game(desk->store, "a");
    win(desk->store, "two");
    assert_problem(desk, "cannot be saved");
    assert_file(desk, "player.db", before);
    disk_set(DISK_WELL);
    desk_assert_quiet(desk);
    assert_wins(desk_open(desk), 2);
    assert_stored(desk->store, "a", log);
}

static void assert_set_aside(Desk *desk, const char *kept, int wins)
{
    g_autoptr(GBytes) spoilt = desk_read(desk, "player.db");

    assert_wins(desk_open(desk), wins);
    desk_assert_told(desk, kept);
    g_assert_true((strstr(desk->notices->str, "No good copy") != NULL) == (wins == 0));
    assert_file(desk, kept, spoilt);
    desk_open(desk);
    desk_assert_quiet(desk);
    desk_close(desk);
}

static void test_damaged(Desk *desk, gconstpointer unused)
{
    win(desk_open(desk), "one");
    desk_close(desk);

    gsize size = 0;
    g_autofree char *bytes = g_bytes_unref_to_data(desk_read(desk, "player.db"), &size);
    desk_write(desk, "player.db", bytes, (gssize)size / 2);
    assert_set_aside(desk, "player.db.damaged-1", 1);
    desk_write(desk, "player.db", "", 0);
    assert_set_aside(desk, "player.db.damaged-2", 1);
    memset(bytes + size - 4096, 'x', 4096);
    desk_write(desk, "player.db", bytes, (gssize)size);
    assert_set_aside(desk, "player.db.damaged-3", 1);
    desk_run_sql(desk, "player.db", "ALTER TABLE stars RENAME level TO lever");
    assert_set_aside(desk, "player.db.damaged-4", 1);
    desk_run_sql(desk, "player.db", "PRAGMA user_version = 99");
    assert_set_aside(desk, "player.db.newer-1", 1);

    desk_write(desk, "player.db", "not a database", -1);
    desk_write(desk, "last-good.db", "nor is this", -1);
    assert_set_aside(desk, "player.db.damaged-5", 0);

    g_autoptr(GBytes) copy = g_bytes_new_static("nor is this", strlen("nor is this"));
    assert_file(desk, "last-good.db.damaged-1", copy);
}

static void test_damage_never_reaches_the_copy(Desk *desk, gconstpointer unused)
{
    win(desk_open(desk), "one");
    llk_store_flush(desk->store);
    desk_run_sql(desk, "player.db", "PRAGMA secure_delete = OFF; DROP TABLE bests");
    llk_store_add_stars(desk->store, "two", 1);
    desk_assert_told(desk, "player.db.damaged-1");
    assert_wins(desk->store, 1);
    win(desk->store, "three");
    assert_wins(desk_open(desk), 2);
    g_assert_cmpint(llk_store_get_stars(desk->store, "two"), ==, 1);
}

static void spoil_games(Desk *desk, LlkLog *log)
{
    for (int i = 0; i < 5; i++)
        play_match(log);
    add_game(desk_open(desk), "cut", log);
    add_game(desk->store, "lost", log);
    add_game(desk->store, "whole", log);
    desk_close(desk);

    /* The copy is a move behind. */
    g_autoptr(GBytes) copy = desk_read(desk, "last-good.db");
    llk_log_free(load_game(desk_open(desk), "cut"));
    llk_log_free(load_game(desk->store, "lost"));
    llk_log_free(load_game(desk->store, "whole"));
    save_match(desk->store, "cut", log);
    llk_store_append_command(desk->store, "lost", log);
    llk_store_append_command(desk->store, "whole", log);
    desk_close(desk);
    desk_write(desk, "last-good.db", g_bytes_get_data(copy, NULL), (gssize)g_bytes_get_size(copy));
    desk_run_sql(
        desk, "player.db",
        "UPDATE commands SET line = '9000 match 1,1 1,1' WHERE game = 'cut' AND number = 2;"
        "UPDATE games SET rows = 41 WHERE id = 'lost'");
}

static void test_games_mended_from_the_copy(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(4, 6, 1);

    spoil_games(desk, log);
    assert_stored(desk_open(desk), "cut", log);
    assert_stored(desk->store, "lost", log);
    desk_assert_told(desk, "Nothing was lost");
    save_match(desk->store, "lost", log);
    assert_stored(desk_open(desk), "lost", log);
    g_assert_cmpint(count_games(desk->store), ==, 3);
    desk_assert_quiet(desk);
}

static void test_damaged_games(Desk *desk, gconstpointer unused)
{
    g_autoptr(LlkLog) log = deal_log(4, 6, 1);

    spoil_games(desk, log);
    desk_remove(desk, "last-good.db");

    g_autoptr(LlkLog) cut = load_game(desk_open(desk), "cut");
    g_assert_cmpint(llk_log_length(cut), ==, 2);
    g_assert_null(load_game(desk->store, "lost"));
    desk_assert_told(desk, "last move that could be read");
    desk_assert_told(desk, "cannot be continued");
    save_match(desk->store, "cut", cut);
    assert_stored(desk_open(desk), "cut", cut);
    assert_stored(desk->store, "whole", log);
    g_assert_cmpint(count_games(desk->store), ==, 2);
    desk_assert_quiet(desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    disk_install();
    add_desk_test("/disk/main-thread-never-syncs", test_main_thread_never_syncs);
    add_desk_test("/disk/play-while-it-syncs", test_play_while_the_disk_syncs);
    add_desk_test("/disk/no-shared-memory", test_no_shared_memory);
    add_desk_test("/disk/what-is-unsaved", test_what_is_unsaved);
    add_desk_test("/disk/closed-while-locked", test_closed_while_locked);
    add_desk_test("/disk/no-room-for-the-copy", test_no_room_for_the_copy);
    add_desk_test("/disk/copy-is-made-while-idle", test_copy_is_made_while_idle);
    add_desk_test("/disk/bad-patch", test_bad_patch);
    add_desk_test("/disk/cost-of-an-action", test_cost_of_an_action);
    add_desk_test("/disk/full-twice", test_full_twice);
    add_desk_test("/disk/refused-at-launch", test_refused_at_launch);
    add_desk_test("/disk/full-before-the-import", test_full_before_the_import);
    add_desk_test("/disk/locked", test_locked);
    add_desk_test("/disk/late-drive", test_late_drive);
    add_desk_test("/disk/late-drive-with-version-1", test_late_drive_with_version_1);
    add_desk_test("/disk/folder-removed", test_folder_removed);
    add_desk_test("/disk/read-error", test_read_error);
    add_desk_test("/disk/damaged", test_damaged);
    add_desk_test("/disk/damage-never-reaches-the-copy", test_damage_never_reaches_the_copy);
    add_desk_test("/disk/games-mended-from-the-copy", test_games_mended_from_the_copy);
    add_desk_test("/disk/damaged-games", test_damaged_games);
    return g_test_run();
}
