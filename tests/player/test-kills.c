/* Kills a child that plays fast, often on a slow disk, and loads what it left. The same seed played
 * here tells which action that is. With `-m thorough` it kills 200 times. */
#include <signal.h>
#include <stdio.h>

#include "core/random.h"
#include "disk.h"
#include "table.h"

#define BETWEEN_ACTIONS_US 20000
#define LONGEST_PLAY_US 600000
#define CHILD_TEST "/kills/subprocess/play"
#define DONE "action done"

static const char *program;

static void start_playing(Table *table, guint32 seed)
{
    g_random_set_seed(seed);
    table_open(table);
    /* Small, so that games end and begin between kills. */
    g_settings_set_int(table->settings, "free-play-rows", 2);
    g_settings_set_int(table->settings, "free-play-columns", 5);
    llk_session_switch_mode(table->session, LLK_MODE_FREE_PLAY);
    llk_session_close(table->session);
}

/* Each action changes what is saved. */
static void act(Table *table, LlkRandom *random)
{
    LlkGame *game = table_game(table);
    g_autoptr(GArray) moves = llk_move_list(table_position(table));
    const int roll = llk_random_below(random, 20);
    const gboolean is_classic = table_setup(table)->mode == LLK_MODE_CLASSIC;

    llk_game_set_paused(game, FALSE);
    table->now_ms += 700;
    if (llk_game_is_finished(game))
        llk_session_advance(table->session);
    else if (roll < 2)
        llk_session_switch_mode(table->session, is_classic ? LLK_MODE_FREE_PLAY : LLK_MODE_CLASSIC);
    else if (roll == 2)
        llk_game_shuffle(game);
    else if (roll < 5 && llk_game_can_undo(game))
        llk_game_undo(game);
    else if (roll < 10 && llk_game_can_redo(game))
        llk_game_redo(game);
    else
        table_match(table, g_array_index(moves, LlkPair, (guint)roll % moves->len));
}

static void play_until_killed(Table *table)
{
    static const int sync_delays_ms[] = {0, 0, 30, 300};
    const char *seed_text = g_getenv("KILL_SEED");
    const guint32 seed = (guint32)g_ascii_strtoull(seed_text, NULL, 10);
    LlkRandom random = {seed};

    table_close(table);
    scratch_folder_remove(table->folder);
    g_free(table->folder);
    table->folder = g_strdup(g_getenv("KILL_FOLDER"));
    start_playing(table, seed);
    disk_set_delay(DISK_SYNC, sync_delays_ms[seed % G_N_ELEMENTS(sync_delays_ms)]);

    /* The first line stands for the start. */
    while (puts(DONE) >= 0 && fflush(stdout) == 0) {
        g_main_context_iteration(NULL, FALSE);
        g_usleep(BETWEEN_ACTIONS_US);
        act(table, &random);
    }
}

/* Returns how many actions the child completed. */
static int run_and_kill(const char *folder, guint32 seed)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_autofree char *seed_text = g_strdup_printf("%u", seed);
    LlkRandom random = {~seed};
    int actions = -1;

    g_subprocess_launcher_setenv(launcher, "KILL_SEED", seed_text, TRUE);
    g_subprocess_launcher_setenv(launcher, "KILL_FOLDER", folder, TRUE);
    g_autoptr(GSubprocess) child =
        g_subprocess_launcher_spawn(launcher, NULL, program, "-p", CHILD_TEST, NULL);
    g_assert_nonnull(child);
    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(child));

    for (;;) {
        g_autofree char *line = g_data_input_stream_read_line(output, NULL, NULL, NULL);

        if (line == NULL)
            break;
        if (g_str_equal(line, DONE) && ++actions == 0) {
            g_usleep((gulong)llk_random_below(&random, LONGEST_PLAY_US));
            g_subprocess_force_exit(child);
        }
    }
    g_assert_true(g_subprocess_wait(child, NULL, NULL));
    g_assert_true(g_subprocess_get_if_signaled(child));
    g_assert_cmpint(g_subprocess_get_term_sig(child), ==, SIGKILL);
    return actions;
}

/* The mode, the score and the whole history; the clock also moves between actions. */
static char *describe(LlkSavedGame game)
{
    game.elapsed_ms = 0;
    game.started = FALSE;
    return llk_envelope_seal(&llk_saved_game_format, &game);
}

static char *describe_saved(const char *folder, int *wins)
{
    g_autoptr(LlkStorage) storage = llk_storage_new(folder);
    g_autofree LlkMode *mode = llk_storage_load(storage, "mode", &llk_current_mode_format);
    g_autoptr(LlkRecords) records = llk_storage_load(storage, "records", &llk_records_format);

    g_assert_nonnull(mode);
    g_autofree char *name = g_strconcat(llk_mode_names[*mode], ".game", NULL);
    g_autoptr(LlkSavedGame) game = llk_storage_load(storage, name, &llk_saved_game_format);

    g_assert_nonnull(game);
    *wins = records != NULL ? records->wins : 0;
    return describe(*game);
}

/* Returns how many actions old the save was. */
static int check_one_kill(Table *table, guint32 seed)
{
    const int done = run_and_kill(table->folder, seed);
    int saved_wins = 0;
    g_autofree char *saved = describe_saved(table->folder, &saved_wins);
    LlkRandom random = {seed};
    int age = G_MAXINT;

    table_open(table);
    table_settle(table);
    g_assert_cmpuint(table->problems->len, ==, 0);
    table_close(table);
    scratch_folder_remove(table->folder);

    /* One action more, for one that was saved but not yet reported. */
    start_playing(table, seed);
    for (int action = 0; action <= done + 1; action++) {
        g_autofree char *played = describe(llk_game_peek(table_game(table)));
        const int wins = table_records(table)->wins;

        if (action == done - 1)
            g_assert_cmpint(saved_wins, >=, wins);
        /* A win that the saved game has yet to reach would be counted again. */
        if (g_str_equal(played, saved) && saved_wins <= wins)
            age = MAX(done - action, 0);
        act(table, &random);
    }
    table_close(table);
    scratch_folder_remove(table->folder);
    g_assert_cmpint(age, <=, 1);
    return age;
}

static void test_kills(Table *table)
{
    const guint32 kills = g_test_thorough() ? 200 : 12;
    int one_behind = 0;

    table_close(table);
    scratch_folder_remove(table->folder);
    for (guint32 seed = 1; seed <= kills; seed++)
        one_behind += check_one_kill(table, seed);
    g_test_message("%u kills: %d left a save one action old, the rest a current one", kills,
                   one_behind);
    table_open(table);
}

int main(int argc, char **argv)
{
    program = argv[0];
    table_init_tests(&argc, &argv);
    table_add("/kills/leave-a-fresh-save", test_kills);
    table_add(CHILD_TEST, play_until_killed);
    return g_test_run();
}
