#include "support.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <string.h>

#include "core/deal.h"
#include "core/packing.h"
#include "store/player/database.h"

static void remove_tree(const char *path)
{
    g_autoptr(GDir) dir =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);

    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);

        remove_tree(child);
    }
    g_remove(path);
}

Desk *desk_new(void)
{
    Desk *desk = g_new0(Desk, 1);

    desk->root = g_dir_make_tmp("llk-store-XXXXXX", NULL);
    g_assert_nonnull(desk->root);
    desk->folder = g_build_filename(desk->root, "数据 ?#%41", NULL);
    desk->notices = g_string_new(NULL);
    return desk;
}

void desk_free(Desk *desk)
{
    desk_close(desk);
    remove_tree(desk->root);
    g_string_free(desk->notices, TRUE);
    g_free(desk->root);
    g_free(desk->folder);
    g_free(desk);
}

typedef struct {
    void (*run)(Desk *desk, gconstpointer unused);
} Test;

static void run_test(gconstpointer test)
{
    Desk *desk = desk_new();

    ((const Test *)test)->run(desk, NULL);
    desk_free(desk);
}

void add_desk_test(const char *path, void (*test)(Desk *desk, gconstpointer unused))
{
    g_test_add_data_func_full(path, g_memdup2(&(Test){test}, sizeof(Test)), run_test, g_free);
}

static void on_notice(LlkStore *store, const char *message, Desk *desk)
{
    g_string_append_printf(desk->notices, "%s\n", message);
}

static void on_problem(LlkStore *store, GParamSpec *spec, Desk *desk)
{
    g_free(desk->problem);
    g_object_get(store, "problem", &desk->problem, NULL);
}

void desk_close(Desk *desk)
{
    g_clear_object(&desk->store);
    g_clear_pointer(&desk->problem, g_free);
    g_string_truncate(desk->notices, 0);
}

LlkStore *desk_open(Desk *desk)
{
    desk_close(desk);
    desk->store = llk_store_new(desk->folder);
    g_signal_connect(desk->store, "notice", G_CALLBACK(on_notice), desk);
    g_signal_connect(desk->store, "notify::problem", G_CALLBACK(on_problem), desk);
    llk_store_get_totals(desk->store);
    return desk->store;
}

void desk_settle(Desk *desk)
{
    llk_store_flush(desk->store);
    while (g_main_context_iteration(NULL, FALSE))
        ;
}

void desk_assert_told(Desk *desk, const char *part)
{
    desk_settle(desk);

    const char *found = strstr(desk->notices->str, part);
    if (found == NULL || strstr(found + 1, part) != NULL)
        g_error("\"%s\" is not once in \"%s\"", part, desk->notices->str);
}

void desk_assert_quiet(Desk *desk)
{
    desk_settle(desk);
    g_assert_cmpstr(desk->notices->str, ==, "");
    g_assert_cmpstr(desk->problem, ==, NULL);
}

char *desk_path(Desk *desk, const char *name)
{
    return g_build_filename(desk->folder, name, NULL);
}

GBytes *desk_read(Desk *desk, const char *name)
{
    g_autofree char *path = desk_path(desk, name);
    char *bytes = NULL;
    gsize size = 0;

    return g_file_get_contents(path, &bytes, &size, NULL) ? g_bytes_new_take(bytes, size) : NULL;
}

void desk_write(Desk *desk, const char *name, const void *bytes, gssize size)
{
    g_autofree char *path = desk_path(desk, name);

    g_mkdir_with_parents(desk->folder, 0700);
    g_assert_true(g_file_set_contents(path, bytes, size, NULL));
}

void desk_remove(Desk *desk, const char *name)
{
    g_autofree char *path = desk_path(desk, name);

    remove_tree(path);
}

void desk_run_sql(Desk *desk, const char *name, const char *sql)
{
    g_autofree char *path = desk_path(desk, name);
    sqlite3 *db = NULL;

    g_mkdir_with_parents(desk->folder, 0700);
    g_assert_cmpint(sqlite3_open(path, &db), ==, SQLITE_OK);
    if (sqlite3_exec(db, sql, NULL, NULL, NULL) != SQLITE_OK)
        g_error("%s", sqlite3_errmsg(db));
    sqlite3_close(db);
}

gint64 desk_ask(Desk *desk, const char *name, const char *sql)
{
    g_autofree char *path = desk_path(desk, name);
    g_autoptr(LlkDatabase) db = llk_database_open(path);
    const gint64 answer = llk_database_number(db, sql, "");

    g_assert_cmpint(db->fault, ==, 0);
    return answer;
}

void desk_copy_database(Desk *desk, const char *fixture)
{
    g_autofree char *bytes = NULL;
    gsize size = 0;

    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "player/fixtures", fixture, "player.db", NULL), &bytes,
        &size, NULL));
    desk_write(desk, "player.db", bytes, (gssize)size);
}

void desk_copy_version_1(Desk *desk)
{
    const char *fixtures = g_test_get_filename(G_TEST_DIST, "player/fixtures/version-1", NULL);
    g_autoptr(GDir) dir = g_dir_open(fixtures, 0, NULL);

    g_assert_nonnull(dir);
    for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(fixtures, name, NULL);
        g_autofree char *text = NULL;

        g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
        desk_write(desk, name, text, -1);
    }
}

LlkLog *deal_log(int rows, int columns, guint64 seed)
{
    g_autoptr(GArray) proof = NULL;
    LlkPosition layout;
    LlkPosition deal;

    llk_position_init(&layout, rows, columns, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
    g_assert_true(llk_deal(&layout, llk_deal_default_types(&layout), &(LlkRandom){seed}, &deal,
                           &proof, NULL));
    return llk_log_new(&deal, proof, 0);
}

/* The pairs of the last proof that are still to be played. */
static GArray *remaining_proof(const LlkLog *log)
{
    const LlkHistory *history = llk_log_history(log);
    int index = llk_history_index(history);

    while (llk_history_step(history, index)->proof == NULL)
        index--;

    GArray *proof = g_array_copy(llk_history_step(history, index)->proof);
    return g_array_remove_range(proof, 0, (guint)(llk_history_index(history) - index));
}

void play_match(LlkLog *log)
{
    g_autoptr(GArray) proof = remaining_proof(log);
    const LlkCommand command = {.kind = LLK_COMMAND_MATCH,
                                .time_ms = llk_log_elapsed_ms(log) + 700,
                                .pair = g_array_index(proof, LlkPair, 0)};

    g_assert_true(llk_log_append(log, &command, NULL));
}

void play_shuffle(LlkLog *log)
{
    g_auto(LlkCommand) command = {.kind = LLK_COMMAND_SHUFFLE,
                                  .time_ms = llk_log_elapsed_ms(log) + 900,
                                  .proof = remaining_proof(log)};
    LlkPosition shuffled;

    llk_shuffle_along(llk_log_position(log), command.proof, &(LlkRandom){(guint64)command.time_ms},
                      &shuffled);
    command.cells = llk_pack_cells(&shuffled);
    g_assert_true(llk_log_append(log, &command, NULL));
}

void add_game(LlkStore *store, const char *id, const LlkLog *log)
{
    LlkGameEntry entry = {.mode = "classic", .is_current = TRUE};

    g_strlcpy(entry.id, id, sizeof entry.id);
    llk_store_add_game(store, &entry, &(LlkSetup){.mode = "classic", .round = 1}, log);
}

void save_match(LlkStore *store, const char *id, LlkLog *log)
{
    play_match(log);
    llk_store_append_command(store, id, log);
}

LlkLog *load_game(LlkStore *store, const char *id)
{
    LlkSetup setup = {0};
    LlkLog *log = llk_store_load_game(store, id, &setup);

    llk_setup_clear(&setup);
    return log;
}

void assert_stored(LlkStore *store, const char *id, const LlkLog *log)
{
    g_autoptr(LlkLog) stored = load_game(store, id);

    g_assert_nonnull(stored);
    g_assert_cmpint(llk_log_length(stored), ==, llk_log_length(log));
    for (int i = 0; i < llk_log_length(log); i++) {
        g_autofree char *expected = llk_command_format(llk_log_command(log, i));
        g_autofree char *found = llk_command_format(llk_log_command(stored, i));

        g_assert_cmpstr(found, ==, expected);
    }
    g_assert_true(llk_position_equal(llk_log_position(stored), llk_log_position(log)));
}

int count_games(LlkStore *store)
{
    g_autoptr(GArray) entries = llk_store_list_games(store);

    return (int)entries->len;
}

LlkGameEntry entry_at(LlkStore *store, int index)
{
    g_autoptr(GArray) entries = llk_store_list_games(store);

    g_assert_cmpint(index, <, (int)entries->len);
    return g_array_index(entries, LlkGameEntry, index);
}

int count_bests(LlkStore *store)
{
    g_autoptr(GArray) bests = llk_store_list_bests(store);

    return (int)bests->len;
}

void assert_journal(LlkStore *store, const char *name, const char *joined_by_commas)
{
    g_auto(GStrv) lines = llk_store_read_journal(store, name);
    g_autofree char *joined = g_strjoinv(",", lines);

    g_assert_cmpstr(joined, ==, joined_by_commas);
}
