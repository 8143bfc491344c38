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

static void on_notify(LlkGame *game, GParamSpec *property, Table *table)
{
    table->events[EVENT_STARTED] += g_str_equal(property->name, "started");
    table->events[EVENT_TIME_LOW] +=
        g_str_equal(property->name, "time-low") && !llk_game_is_finished(game);
}

static void on_command(LlkGame *game, const LlkCommand *command, Table *table)
{
    table->events[EVENT_AUTO_SHUFFLED] += command->kind == LLK_COMMAND_FREE_SHUFFLE;
}

static void count(int *events)
{
    (*events)++;
}

static void watch_game(Table *table)
{
    LlkGame *game = table_game(table);

    g_signal_handlers_disconnect_by_func(game, on_notify, table);
    g_signal_handlers_disconnect_by_func(game, on_command, table);
    g_signal_handlers_disconnect_by_func(game, count, &table->events[EVENT_FINISHED]);
    g_signal_connect(game, "notify", G_CALLBACK(on_notify), table);
    g_signal_connect(game, "command", G_CALLBACK(on_command), table);
    g_signal_connect_swapped(game, "finished", G_CALLBACK(count), &table->events[EVENT_FINISHED]);
}

static void note_problem(Table *table, const char *title, const char *cause)
{
    g_ptr_array_add(table->problems, g_strdup(cause));
}

void table_open(Table *table)
{
    table->store = llk_store_new(table->folder);
    table->session = llk_session_new(table->settings, table->store, &table->clock, table->seed++);
    g_signal_connect_swapped(table->session, "game-replaced", G_CALLBACK(watch_game), table);
    g_signal_connect_swapped(table->session, "deal-failed", G_CALLBACK(note_problem), table);
    g_signal_connect_swapped(table_assistant(table), "shuffle-failed", G_CALLBACK(count),
                             &table->events[EVENT_CANNOT_SHUFFLE]);
    watch_game(table);
}

void table_close(Table *table)
{
    llk_session_close(table->session);
    g_assert_finalize_object(g_steal_pointer(&table->session));
    g_assert_finalize_object(g_steal_pointer(&table->store));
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

void table_start_afresh(Table *table)
{
    table_close(table);
    reset_settings(table->settings);
    scratch_folder_remove(table->folder);
    g_free(table->folder);
    table->folder = scratch_folder_new();
    table_open(table);
}

static void run_on_table(gconstpointer test)
{
    Table table = {
        .clock = {monotonic_ms, new_local_time, &table, G_MAXINT},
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
    while (g_main_context_iteration(NULL, FALSE))
        continue;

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

LlkAssistant *table_assistant(const Table *table)
{
    return llk_session_get_assistant(table->session);
}

guint table_count_bests(const Table *table)
{
    g_autoptr(GArray) bests = llk_store_list_bests(table->store);

    return bests->len;
}

LlkCard table_card(const Table *table)
{
    return llk_describe_card(llk_session_get_context(table->session), table_game(table),
                             llk_session_get_result(table->session));
}

LlkMoment table_moment(const Table *table)
{
    g_auto(LlkCard) card = table_card(table);

    return card.moment;
}

void table_switch(Table *table, const char *mode)
{
    llk_session_switch_mode(table->session, llk_modes_find(mode));
}

void table_play_free(Table *table, const LlkFreeChoice *choice)
{
    llk_session_play(table->session, llk_free_play_request(choice, g_random_int()));
}

void table_hint(Table *table)
{
    llk_assistant_hint(table_assistant(table));
}

void table_auto_remove(Table *table)
{
    llk_assistant_auto_remove(table_assistant(table));
}

void table_shuffle(Table *table)
{
    llk_assistant_shuffle(table_assistant(table));
}

void table_rewind(Table *table)
{
    llk_assistant_rewind(table_assistant(table));
}

LlkPhase table_phase(const Table *table)
{
    return llk_game_get_phase(table_game(table));
}

int table_pairs_left(const Table *table)
{
    return llk_game_get_pairs_left(table_game(table));
}

void table_play_text(Table *table, const char *board_file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LlkBoardFile) file = llk_board_file_parse(board_file, strlen(board_file), &error);

    g_assert_no_error(error);
    llk_session_play(table->session, llk_file_request(llk_session_get_context(table->session), file,
                                                      "Untitled", &error));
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
    const LlkHistory *history = llk_log_history(llk_game_get_log(table_game(table)));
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

void table_reach_round(Table *table, int round)
{
    while (table_setup(table)->round < round) {
        table_win(table);
        llk_session_advance(table->session);
    }
}

static gboolean is_searching(const Table *table)
{
    return !llk_assistant_is_idle(table_assistant(table)) || llk_session_is_dealing(table->session);
}

void table_settle(Table *table)
{
    while (is_searching(table) || g_main_context_pending(NULL))
        g_main_context_iteration(NULL, is_searching(table));
}
