#include "table.h"

#include <glib/gstdio.h>

#include "game/preferences.h"

static gint64 monotonic_ms(gpointer table)
{
    return ((const Table *)table)->now_ms;
}

static GDateTime *new_local_time(gpointer table)
{
    return g_date_time_new_from_iso8601(((const Table *)table)->local_time, NULL);
}

char *scratch_folder_new(void)
{
    char *folder = g_dir_make_tmp("lianliankan-test-XXXXXX", NULL);

    g_assert_nonnull(folder);
    return folder;
}

void scratch_folder_remove(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    const char *name = NULL;

    while (dir != NULL && (name = g_dir_read_name(dir)) != NULL) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        g_assert_no_errno(g_remove(path));
    }
    g_assert_no_errno(g_remove(folder));
}

static void count_event(LlkGame *game, LlkEvent event, Table *table)
{
    table->events[event]++;
}

static void watch_game(Table *table)
{
    g_signal_handlers_disconnect_by_func(table_game(table), count_event, table);
    g_signal_connect(table_game(table), "event", G_CALLBACK(count_event), table);
}

static void note_problem(Table *table, const char *message)
{
    g_ptr_array_add(table->problems, g_strdup(message));
}

void table_open(Table *table)
{
    table->session = llk_session_new(table->settings, table->folder, &table->clock);
    g_signal_connect_swapped(table->session, "game-replaced", G_CALLBACK(watch_game), table);
    g_signal_connect_swapped(table->session, "problem", G_CALLBACK(note_problem), table);
    watch_game(table);
}

void table_close(Table *table)
{
    llk_session_close(table->session);
    g_assert_finalize_object(g_steal_pointer(&table->session));
}

void table_relaunch(Table *table)
{
    table_close(table);
    table_open(table);
}

static void reset_settings(GSettings *settings)
{
    g_autoptr(GSettingsSchema) schema = NULL;

    g_object_get(settings, "settings-schema", &schema, NULL);
    g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
    for (int i = 0; keys[i] != NULL; i++)
        g_settings_reset(settings, keys[i]);
}

static void run_on_table(gconstpointer test)
{
    Table table = {
        .clock = {monotonic_ms, new_local_time, &table},
        .now_ms = 5000000,
        .local_time = "2026-03-02T12:00:00+08:00",
        .folder = scratch_folder_new(),
        .settings = llk_preferences_new(),
        .problems = g_ptr_array_new_with_free_func(g_free),
    };

    g_assert_nonnull(table.settings);
    g_random_set_seed(2026);
    table_open(&table);
    ((void (*)(Table *))test)(&table);
    if (table.session != NULL)
        table_close(&table);

    reset_settings(table.settings);
    scratch_folder_remove(table.folder);
    g_ptr_array_unref(table.problems);
    g_object_unref(table.settings);
    g_free(table.folder);
}

void table_init_tests(int *argc, char ***argv)
{
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_test_init(argc, argv, NULL);
}

void table_add(const char *path, void (*test)(Table *table))
{
    g_test_add_data_func(path, (gconstpointer)test, run_on_table);
}

LlkGame *table_game(const Table *table)
{
    return llk_session_get_game(table->session);
}

LlkBoard *table_board(const Table *table)
{
    return llk_game_get_board(table_game(table));
}

const LlkSetup *table_setup(const Table *table)
{
    return llk_game_get_setup(table_game(table));
}

const LlkPosition *table_position(const Table *table)
{
    return llk_board_get_position(table_board(table));
}

LlkLedger *table_ledger(const Table *table)
{
    return llk_session_get_ledger(table->session);
}

const LlkRecords *table_records(const Table *table)
{
    return llk_ledger_get_records(table_ledger(table));
}

LlkPhase table_phase(const Table *table)
{
    return llk_game_get_phase(table_game(table));
}

int table_pairs_left(const Table *table)
{
    return llk_board_count_pairs_left(table_board(table));
}

void table_play_text(Table *table, const char *board_file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LlkBoardFile) file = llk_board_file_parse(board_file, strlen(board_file), &error);

    g_assert_no_error(error);
    llk_session_play_file(table->session, file, "Untitled", &error);
    g_assert_no_error(error);
}

void table_play_case(Table *table, const char *name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "game", "cases", name, NULL);
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    table_play_text(table, text);
}

void table_wait(Table *table, gint64 ms)
{
    table->now_ms += ms;
    llk_game_tick(table_game(table));
}

void table_click(Table *table, int row, int column)
{
    llk_game_choose(table_game(table), (LlkSpot){row, column});
}

void table_match(Table *table, LlkPair pair)
{
    table_click(table, pair.first.row, pair.first.column);
    table_click(table, pair.second.row, pair.second.column);
}

static gboolean never_spent(gpointer data)
{
    return FALSE;
}

LlkVerdict solve_fully(const LlkPosition *position, GArray **solution)
{
    return llk_solve(position, (LlkBudget){never_spent, NULL}, solution);
}

/* The deal's own proof, for as long as the game has kept to it. */
static GArray *find_winning_order(const Table *table)
{
    const LlkHistory *history = llk_board_get_history(table_board(table));
    const int played = llk_history_index(history);
    GArray *proof = llk_history_step(history, 0)->proof;
    GArray *order = NULL;

    for (int i = 1; proof != NULL && i <= played; i++)
        if (llk_history_step(history, i)->kind != LLK_STEP_MATCH ||
            memcmp(&llk_history_step(history, i)->pair, &g_array_index(proof, LlkPair, i - 1),
                   sizeof(LlkPair)) != 0)
            proof = NULL;
    if (proof != NULL)
        return g_array_remove_range(g_array_copy(proof), 0, (guint)played);
    g_assert_cmpint(solve_fully(table_position(table), &order), ==, LLK_VERDICT_WINNABLE);
    return order;
}

void table_match_well(Table *table, int pairs)
{
    g_autoptr(GArray) order = find_winning_order(table);
    const int before = table_pairs_left(table);

    llk_game_set_paused(table_game(table), FALSE);
    llk_game_deselect(table_game(table));
    for (int i = 0; i < pairs; i++)
        table_match(table, g_array_index(order, LlkPair, i));
    g_assert_cmpint(table_pairs_left(table), ==, before - pairs);
}

void table_win(Table *table)
{
    table_match_well(table, table_pairs_left(table));
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_WON);
}

void table_lose(Table *table)
{
    table_match_well(table, 1);
    table_wait(table, table_setup(table)->time_limit * (gint64)1000);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_LOST);
}

void table_settle(Table *table)
{
    while (llk_game_is_thinking(table_game(table)) || g_main_context_pending(NULL))
        g_main_context_iteration(NULL, llk_game_is_thinking(table_game(table)));
}
