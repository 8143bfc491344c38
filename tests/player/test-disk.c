/* Damaged and newer files, and disks that are slow, full or closed to us. */
#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "disk.h"
#include "table.h"

/* Longer than the time within which the writer takes saves for one frame's. */
#define BETWEEN_ACTIONS_US 20000

static const char *const names[] = {"classic.game", "journey.game", "free-play.game", "daily.game",
                                    "file.game",    "records",      "progress",       "mode"};

static void assert_holds(const char *folder, const char *name, const char *expected)
{
    g_autofree char *text = file_read(folder, name);

    g_assert_cmpstr(text, ==, expected);
}

static void assert_one_problem(Table *table, const char *words)
{
    table_settle(table);
    g_assert_cmpuint(table->problems->len, ==, 1);
    g_assert_nonnull(strstr(g_ptr_array_index(table->problems, 0), words));
    g_ptr_array_set_size(table->problems, 0);
}

static void play_every_mode(Table *table)
{
    table_play_text(table, EASY_BOARD);
    for (LlkMode mode = 0; mode < LLK_N_MODES; mode++) {
        llk_session_switch_mode(table->session, mode);
        table_win(table);
    }
}

static void check_kept_aside(Table *table, const char *name, const char *text, const char *suffix,
                             const char *words)
{
    g_autofree char *kept = g_strconcat(name, suffix, NULL);

    table_close(table);
    file_write(table->folder, name, text, -1);
    table_open(table);
    play_every_mode(table);
    table_settle(table);
    table_relaunch(table);
    assert_one_problem(table, words);
    assert_holds(table->folder, kept, text);
}

static void test_damaged(Table *table)
{
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *text = fixture_read(names[i]);

        text[strlen(text) / 2] = '\0';
        check_kept_aside(table, names[i], text, ".damaged-1", "damaged or unreadable");
    }
    check_kept_aside(table, "records", "first", ".damaged-2", "records.damaged-2");
    check_kept_aside(table, "records", "", ".damaged-3", "records.damaged-3");
    assert_holds(table->folder, "records.damaged-2", "first");

    g_autofree char *misplaced = fixture_read("daily.game");
    check_kept_aside(table, "journey.game", misplaced, ".damaged-2", "damaged");
}

static void test_newer(Table *table)
{
    const char *text = "[Lianliankan]\nFormat=anything\nVersion=2\n";

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        check_kept_aside(table, names[i], text, ".newer-1", "newer version");
    check_kept_aside(table, "records.draft", text, ".newer-1", "newer version");
}

/* A name so long that no suffix for keeping it aside fits. */
static void test_cannot_be_moved_aside(Table *table)
{
    g_autofree char *name = g_strnfill(246, 'n');
    g_autoptr(LlkStorage) storage = llk_storage_new(table->folder);

    file_write(table->folder, name, "precious", -1);
    g_assert_null(llk_storage_load(storage, name, &llk_current_mode_format));
    llk_storage_save(storage, name, &llk_current_mode_format, &(LlkMode){LLK_MODE_DAILY});
    llk_storage_flush(storage);
    assert_holds(table->folder, name, "precious");
}

static void test_unwritable_folder(Table *table)
{
    g_autofree char *scratch = table->folder;
    g_autofree char *blocker = g_build_filename(scratch, "blocker", NULL);

    /* Permissions do not stop root, but a file or a loop of links in the path does. */
    table_close(table);
    table->folder = g_build_filename(blocker, "lianliankan", NULL);
    for (int loop = 0; loop < 2; loop++) {
        if (loop)
            g_assert_no_errno(symlink("blocker", blocker));
        else
            file_write(scratch, "blocker", "", 0);
        table_open(table);
        play_every_mode(table);
        llk_session_close(table->session);
        assert_one_problem(table, g_strerror(loop ? ELOOP : ENOTDIR));
        table_close(table);
        g_assert_no_errno(g_unlink(blocker));
    }
    g_free(table->folder);
    table->folder = g_strdup(scratch);
}

/* The next write of the file meets a device that is really full. */
static void fill_disk(Table *table, const char *name)
{
    g_autofree char *path = g_strconcat(table->folder, "/", name, ".tmp", NULL);

    g_assert_true(symlink("/dev/full", path) == 0 || errno == EEXIST);
}

static void test_full_disk(Table *table)
{
    table_match_well(table, 1);
    llk_session_close(table->session);
    for (int i = 0; i < 3; i++) {
        fill_disk(table, "classic.game");
        table_match_well(table, 1);
        llk_session_close(table->session);
    }
    assert_one_problem(table, g_strerror(ENOSPC));
    table_win(table);
    table_relaunch(table);
    g_assert_cmpint(table_setup(table)->round, ==, 2);
}

static void note_problem(gboolean *failed)
{
    *failed = TRUE;
}

static void test_failed_write_harms_nothing_and_is_retried(Table *table)
{
    g_autoptr(LlkStorage) storage = llk_storage_new(table->folder);
    g_autofree char *before = fixture_read("mode");
    gboolean failed = FALSE;

    file_write(table->folder, "probe", before, -1);
    g_signal_connect_swapped(storage, "problem", G_CALLBACK(note_problem), &failed);
    fill_disk(table, "probe");
    llk_storage_save(storage, "probe", &llk_current_mode_format, &(LlkMode){LLK_MODE_DAILY});
    while (!failed)
        g_main_context_iteration(NULL, TRUE);
    assert_holds(table->folder, "probe", before);

    llk_storage_flush(storage);
    g_autofree char *after = file_read(table->folder, "probe");
    g_assert_nonnull(strstr(after, "Mode=daily"));
}

static void test_failing_fsync(Table *table)
{
    llk_session_close(table->session);
    g_autofree char *synced = file_read(table->folder, "classic.game");
    g_autofree char *mode = file_read(table->folder, "mode");

    g_assert_nonnull(synced);
    g_assert_nonnull(mode);
    disk_set_sync_error(EIO);
    table_match_well(table, 3);
    llk_session_close(table->session);
    disk_set_sync_error(0);
    assert_one_problem(table, g_strerror(EIO));
    assert_holds(table->folder, "classic.game", synced);
}

static int read_games_count(const char *folder, const char *name)
{
    g_autofree char *text = file_read(folder, name);

    if (text == NULL)
        return 0;

    g_autoptr(LlkRecords) records =
        llk_envelope_open(&llk_records_format, text, strlen(text), NULL);
    g_assert_nonnull(records);
    return records->games;
}

static void save_games_count(LlkStorage *storage, int games)
{
    g_autoptr(LlkRecords) records = llk_records_new();

    records->games = games;
    llk_storage_save(storage, "probe", &llk_records_format, records);
}

static void test_writes_land_in_order(Table *table)
{
    g_autoptr(LlkStorage) storage = llk_storage_new(table->folder);
    int landed = 0;

    for (int games = 1; games <= 2000; games++) {
        disk_set_delay(DISK_SYNC, g_random_int_range(0, 3));
        save_games_count(storage, games);
        g_usleep((gulong)g_random_int_range(0, 200));

        const int seen = read_games_count(table->folder, "probe");
        g_assert_cmpint(seen, >=, landed);
        landed = seen;
    }
    disk_set_delay(DISK_SYNC, 0);
    llk_storage_flush(storage);
    g_assert_cmpint(read_games_count(table->folder, "probe"), ==, 2000);
    assert_holds(table->folder, "probe.draft", NULL);
    assert_holds(table->folder, "probe.syncing", NULL);
}

/* What a launch would find, were the game killed now. */
static int count_after_kill(const char *folder)
{
    const int drafted = read_games_count(folder, "probe.draft");
    const int syncing = read_games_count(folder, "probe.syncing");

    return MAX(drafted, syncing);
}

static void test_fsync_that_never_returns(Table *table)
{
    g_autoptr(LlkStorage) storage = llk_storage_new(table->folder);

    disk_set_blocked(DISK_SYNC, TRUE);
    disk_set_delay(DISK_WRITE, 50);
    for (int games = 1; games <= 8; games++) {
        save_games_count(storage, games);
        g_assert_cmpint(count_after_kill(table->folder), >=, games - 1);
        g_usleep(BETWEEN_ACTIONS_US);
    }
    /* Nothing unsynced has taken the file's own name. */
    assert_holds(table->folder, "probe", NULL);
    disk_set_delay(DISK_WRITE, 0);
    disk_set_blocked(DISK_SYNC, FALSE);
}

static void test_disk_that_hangs(Table *table)
{
    disk_set_blocked(DISK_WRITE, TRUE);
    for (int i = 0; i < 5; i++) {
        table_match_well(table, 1);
        g_usleep(BETWEEN_ACTIONS_US);
    }
    disk_set_blocked(DISK_WRITE, FALSE);
    table_relaunch(table);
    g_assert_cmpint(table_pairs_left(table), ==, 37);
}

static void write_stage(Table *table, const char *name, int games, gboolean torn)
{
    g_autoptr(LlkRecords) records = llk_records_new();

    records->games = games;
    g_autofree char *text = llk_envelope_seal(&llk_records_format, records);
    file_write(table->folder, name, text, torn ? 40 : -1);
}

static void test_after_power_cut(Table *table)
{
    for (int torn = 0; torn <= 2; torn++) {
        table_close(table);
        write_stage(table, "records", 1, FALSE);
        write_stage(table, "records.syncing", 2, torn >= 2);
        write_stage(table, "records.draft", 3, torn >= 1);
        write_stage(table, "records.tmp", 4, TRUE);
        table_open(table);
        g_assert_cmpint(table_records(table)->games, ==, 3 - torn);
        llk_session_close(table->session);
        g_assert_cmpint(read_games_count(table->folder, "records"), ==, 3 - torn);
        table_settle(table);
        g_assert_cmpuint(table->problems->len, ==, 0);
    }
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/files/damaged", test_damaged);
    table_add("/files/newer", test_newer);
    table_add("/files/cannot-be-moved-aside", test_cannot_be_moved_aside);
    table_add("/files/after-power-cut", test_after_power_cut);
    table_add("/disk/unwritable-folder", test_unwritable_folder);
    table_add("/disk/full", test_full_disk);
    table_add("/disk/failed-write-is-retried", test_failed_write_harms_nothing_and_is_retried);
    table_add("/disk/failing-fsync", test_failing_fsync);
    table_add("/disk/writes-land-in-order", test_writes_land_in_order);
    table_add("/disk/fsync-that-never-returns", test_fsync_that_never_returns);
    table_add("/disk/hangs", test_disk_that_hangs);
    return g_test_run();
}
