/* What released versions stored still opens, with the same values. */
#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gio.h>
#include <gio/gsettingsbackend.h>
#include <string.h>
#include <unistd.h>

#include "describe.h"
#include "life.h"
#include "store/player/backup.h"
#include "store/version-1/envelope.h"
#include "support.h"

static void assert_described(LlkStore *store, const char *name)
{
    g_autofree char *found = describe_store(store);
    g_autofree char *expected = NULL;

    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "player/fixtures", name, NULL), &expected, NULL, NULL));
    g_assert_cmpstr(found, ==, expected);
}

static void test_version_1(Desk *desk, gconstpointer unused)
{
    desk_copy_version_1(desk);

    g_autoptr(GBytes) before = desk_read(desk, "records");
    for (int launch = 0; launch < 2; launch++) {
        assert_described(desk_open(desk), "version-1.txt");
        desk_assert_quiet(desk);
    }

    g_autoptr(GBytes) after = desk_read(desk, "records");
    g_assert_true(g_bytes_equal(before, after));

    const LlkGameEntry entry = entry_at(desk->store, 0);
    g_autoptr(LlkLog) log = load_game(desk->store, entry.id);
    llk_store_count_game(desk->store, entry.id);
    g_assert_cmpint(llk_store_get_totals(desk->store).games, ==, 10);
    g_assert_cmpint(llk_history_redo_index(llk_log_history(log)), ==, 6);
    g_assert_true(llk_log_append(
        log, &(LlkCommand){.kind = LLK_COMMAND_SEEK, .time_ms = 13000, .step = 6}, NULL));
    llk_store_append_command(desk->store, entry.id, log);
    assert_stored(desk_open(desk), entry.id, log);
}

static void test_version_2(Desk *desk, gconstpointer unused)
{
    desk_copy_database(desk, "version-2");
    assert_described(desk_open(desk), "version-2.txt");
    desk_assert_quiet(desk);
}

static void test_version_3(Desk *desk, gconstpointer unused)
{
    desk_copy_database(desk, "version-3");
    assert_described(desk_open(desk), "version-3.txt");
    desk_assert_quiet(desk);
}

static void test_version_4(Desk *desk, gconstpointer unused)
{
    desk_copy_database(desk, "version-4");
    for (int launch = 0; launch < 2; launch++) {
        assert_described(desk_open(desk), "version-4.txt");
        desk_assert_quiet(desk);
    }
}

static void test_version_5(Desk *desk, gconstpointer unused)
{
    desk_copy_database(desk, "version-5");
    assert_described(desk_open(desk), "version-5.txt");
    desk_assert_quiet(desk);
}

static void assert_backup_restores(Desk *desk, const char *fixture)
{
    g_autoptr(GFile) file = g_file_new_for_path(
        g_test_get_filename(G_TEST_DIST, "player/fixtures", fixture, "player.llkbackup", NULL));
    LlkRestored restored;

    desk_copy_database(desk, fixture);
    desk_run_sql(desk, "player.db", "UPDATE removed SET removed_at = unixepoch()");
    desk_open(desk);
    desk_close(desk);

    g_auto(GStrv) expected = dump(desk, "player.db");
    desk_remove(desk, "");
    g_assert_true(llk_store_restore(desk_open(desk), file, &restored, &(int){0}, NULL, NULL));
    g_assert_cmpstr(restored.settings, ==, "{'time-limit': <90>}");
    g_free(restored.settings);
    desk_close(desk);

    g_auto(GStrv) found = dump(desk, "player.db");
    assert_same_dumps(found, expected);
}

static void test_version_3_backup(Desk *desk, gconstpointer unused)
{
    assert_backup_restores(desk, "version-3");
}

static void test_version_4_backup(Desk *desk, gconstpointer unused)
{
    assert_backup_restores(desk, "version-4");
}

static void test_version_5_backup(Desk *desk, gconstpointer unused)
{
    assert_backup_restores(desk, "version-5");
}

static void write_sealed(Desk *desk, const char *name, const char *format, const char *groups)
{
    g_autofree char *body =
        g_strdup_printf("[Lianliankan]\nFormat=%s\nVersion=1\n%s", format, groups);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, body, -1);
    g_autofree char *text = g_strconcat(body, "# sha256 ", sum, "\n", NULL);

    desk_write(desk, name, text, -1);
}

#define DEAL "[Step 0]\nKind=deal\nCells=1;1;2;2;\n"
#define FIRST "[Step 1]\nKind=match\nPair=1;1;1;2;\n"
#define SECOND "[Step 2]\nKind=match\nPair=2;1;2;2;\n"
#define STUCK "[Step 0]\nKind=deal\nCells=1;2;2;1;\n"
#define UNSTUCK "[Step 1]\nKind=auto-shuffle\nCells=1;1;2;2;\n"

static void test_every_state(Desk *desk, gconstpointer unused)
{
    static const struct {
        const char *steps;
        int count, current, elapsed_ms;
        gboolean started, won, lost;
    } states[] = {
        {DEAL, 1, 0, 0, FALSE, FALSE, FALSE},
        {DEAL, 1, 0, 0, TRUE, FALSE, FALSE},
        {DEAL FIRST, 2, 0, 900, TRUE, FALSE, FALSE},
        {DEAL FIRST, 2, 1, 60000, TRUE, FALSE, TRUE},
        {DEAL FIRST, 2, 0, 60000, TRUE, FALSE, TRUE},
        {DEAL FIRST SECOND, 3, 2, 59999, TRUE, TRUE, FALSE},
        {DEAL FIRST SECOND, 3, 2, 0, TRUE, TRUE, FALSE},
        {STUCK, 1, 0, 0, FALSE, FALSE, FALSE},
        {STUCK UNSTUCK, 2, 1, 0, FALSE, FALSE, FALSE},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(states); i++) {
        g_autofree char *groups = g_strdup_printf(
            "[Game]\nMode=classic\nTimeLimit=60\nName=\nRound=3\nFirstTypes=2\nFirstTimeLimit=60\n"
            "Started=%s\nElapsedMs=%d\n[Score]\nEarned=%d\nSpent=0\nPairsPaid=0\nCombo=0\n"
            "BestCombo=0\nComboEndsMs=0\nAssisted=false\n"
            "[Board]\nRows=2\nColumns=2\nSlide=none\nSteps=%d\nCurrent=%d\n%s",
            states[i].started ? "true" : "false", states[i].elapsed_ms, states[i].started * 77,
            states[i].count, states[i].current, states[i].steps);

        desk_close(desk);
        desk_remove(desk, "");
        write_sealed(desk, "classic.game", "game", groups);

        const LlkGameEntry entry = entry_at(desk_open(desk), 0);
        g_autoptr(LlkLog) log = load_game(desk->store, entry.id);
        g_assert_cmpint(llk_log_is_started(log), ==, states[i].started);
        g_assert_cmpint(llk_log_is_won(log), ==, states[i].won);
        g_assert_cmpint(llk_log_is_lost(log), ==, states[i].lost);
        g_assert_cmpint(llk_log_elapsed_ms(log), ==, states[i].elapsed_ms);
        g_assert_cmpint(llk_score_total(llk_log_score(log)), ==, states[i].started ? 77 : 0);
        g_assert_cmpint(llk_history_index(llk_log_history(log)), ==, states[i].current);
        g_assert_cmpint(llk_history_length(llk_log_history(log)), ==, states[i].count);
        g_assert_cmpint(entry.rounds_won, ==, 2 + states[i].won);
        llk_store_count_game(desk->store, entry.id);
        g_assert_cmpint(llk_store_get_totals(desk->store).games, ==, !states[i].started);
    }
}

static void test_stages_and_damage(Desk *desk, gconstpointer unused)
{
    desk_copy_version_1(desk);
    write_sealed(desk, "progress.syncing", "progress", "[Stars]\ngarden=2\n");
    write_sealed(desk, "progress.draft", "progress", "[Stars]\nhalf=1\ngarden=4\n");
    write_sealed(desk, "mode.syncing", "mode", "[Current]\nMode=file\n");
    write_sealed(desk, "mode.draft", "mode", "[Current]\nMode=daily\n");
    desk_write(desk, "daily.game", "[Lianliankan]\nFormat=game\nVersion=1\n", -1);
    desk_write(desk, "file.game", "[Lianliankan]\nVersion=7\n", -1);

    g_autofree char *mode = llk_store_dup_last_mode(desk_open(desk));
    g_assert_cmpstr(mode, ==, "daily");
    g_assert_cmpint(llk_store_get_stars(desk->store, "garden"), ==, 2);
    g_assert_cmpint(llk_store_get_stars(desk->store, "half"), ==, 0);
    g_assert_cmpint(count_games(desk->store), ==, 3);
    desk_assert_told(desk, "progress.draft");
    desk_assert_told(desk, "daily.game");
    desk_assert_told(desk, "newer version");
    desk_open(desk);
    desk_assert_quiet(desk);
}

static void test_unreadable_draft_waits(Desk *desk, gconstpointer unused)
{
    g_autofree char *draft = desk_path(desk, "progress.draft");

    desk_copy_version_1(desk);
    g_assert_cmpint(symlink("elsewhere", draft), ==, 0);
    llk_store_add_stars(desk_open(desk), "ring", 1);
    desk_assert_told(desk, "progress.draft");
    write_sealed(desk, "elsewhere", "progress", "[Stars]\ngarden=2\n");
    g_assert_cmpint(llk_store_get_stars(desk_open(desk), "garden"), ==, 2);
    g_assert_cmpint(llk_store_get_stars(desk->store, "ring"), ==, 1);
    g_assert_cmpint(llk_store_get_totals(desk->store).wins, ==, 5);
}

static void test_cut_or_changed(Desk *desk, gconstpointer unused)
{
    static const char *const files[][2] = {{"journey.game", "game"},
                                           {"records", "records"},
                                           {"progress", "progress"},
                                           {"mode", "mode"}};

    desk_copy_version_1(desk);
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        gsize length = 0;
        g_autofree char *text = g_bytes_unref_to_data(desk_read(desk, files[i][0]), &length);
        g_autoptr(GKeyFile) whole = llk_envelope_open(files[i][1], text, length, NULL);

        g_assert_nonnull(whole);
        for (gsize at = 0; at < length; at++) {
            g_assert_null(llk_envelope_open(files[i][1], text, at, NULL));
            text[at] ^= 1;
            g_assert_null(llk_envelope_open(files[i][1], text, length, NULL));
            text[at] ^= 1;
        }
    }
}

static void test_settings(Desk *desk, gconstpointer unused)
{
    const char *group = "org/lianliankan/Lianliankan";
    g_autofree char *path = desk_path(desk, "settings.ini");
    g_autoptr(GKeyFile) file = g_key_file_new();

    desk_copy_version_1(desk);

    g_autoptr(GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory(
        g_test_get_filename(G_TEST_BUILT, "../data", NULL), NULL, FALSE, NULL);
    g_autoptr(GSettingsSchema) schema =
        g_settings_schema_source_lookup(source, "org.lianliankan.Lianliankan", FALSE);
    g_autoptr(GSettingsBackend) backend = g_keyfile_settings_backend_new(path, "/", NULL);
    g_autoptr(GSettings) settings = g_settings_new_full(schema, backend, NULL);

    g_assert_true(g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL));
    g_auto(GStrv) keys = g_key_file_get_keys(file, group, NULL, NULL);
    g_assert_cmpuint(g_strv_length(keys), ==, 16);
    for (int i = 0; keys[i] != NULL; i++) {
        g_autoptr(GVariant) value = g_settings_get_value(settings, keys[i]);
        g_autofree char *loaded = g_variant_print(value, FALSE);
        g_autofree char *stored = g_key_file_get_value(file, group, keys[i], NULL);

        g_assert_cmpstr(loaded, ==, stored);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_desk_test("/formats/version-1", test_version_1);
    add_desk_test("/formats/version-1-states", test_every_state);
    add_desk_test("/formats/version-1-stages-and-damage", test_stages_and_damage);
    add_desk_test("/formats/version-1-unreadable-draft-waits", test_unreadable_draft_waits);
    add_desk_test("/formats/version-1-cut-or-changed", test_cut_or_changed);
    add_desk_test("/formats/version-1-settings", test_settings);
    add_desk_test("/formats/version-2", test_version_2);
    add_desk_test("/formats/version-3", test_version_3);
    add_desk_test("/formats/version-3-backup", test_version_3_backup);
    add_desk_test("/formats/version-4", test_version_4);
    add_desk_test("/formats/version-4-backup", test_version_4_backup);
    add_desk_test("/formats/version-5", test_version_5);
    add_desk_test("/formats/version-5-backup", test_version_5_backup);
    return g_test_run();
}
