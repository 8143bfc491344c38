/* A player is killed at random moments. Whatever was saved must be there, and no action in part. */
#include <gio/gio.h>
#include <unistd.h>

#include "disk.h"
#include "support.h"

#define PAIRS 4
#define FIRST_DAY 700000

static void start_game(LlkStore *store, int number)
{
    g_autofree char *id = g_strdup_printf("%d", number);
    g_autofree char *last = g_strdup_printf("%d", number - 1);
    g_autoptr(LlkLog) log = deal_log(2, PAIRS, (guint64)number);

    llk_store_begin(store);
    llk_store_remove_game(store, last);
    add_game(store, id, log);
    llk_store_commit(store);
}

static void save_win(LlkStore *store, const char *id, int number, LlkLog *log)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();

    llk_store_begin(store);
    save_match(store, id, log);
    llk_store_count_win(store, id);
    /* So that many kills fall inside the transaction. */
    g_usleep(2000);
    llk_store_submit_best(store, &(LlkBest){.category.time_limit = number});
    llk_store_add_stars(store, id, 3);
    llk_store_add_daily_win(store, FIRST_DAY + (guint32)number, now);
    llk_store_commit(store);
}

/* Writes a byte after each action: ! if that is known to be saved, and otherwise a dot. */
static G_NORETURN void play_for_ever(const char *folder)
{
    LlkStore *store = llk_store_new(folder);

    for (int action = 1;; action++) {
        const LlkGameEntry entry = entry_at(store, 0);
        const int number = (int)g_ascii_strtoll(entry.id, NULL, 10);
        g_autoptr(LlkLog) log = load_game(store, entry.id);

        if (llk_log_is_won(log))
            start_game(store, number + 1);
        else if (llk_log_pairs_left(log) == 1)
            save_win(store, entry.id, number, log);
        else
            save_match(store, entry.id, log);

        const gboolean is_saved = action % 16 == 0 && llk_store_save(store);
        g_assert_cmpint(write(STDOUT_FILENO, is_saved ? "!" : ".", 1), ==, 1);
        g_usleep(500);
    }
}

static int check_and_count_actions(Desk *desk)
{
    LlkStore *store = desk_open(desk);
    const LlkGameEntry entry = entry_at(store, 0);
    const int number = (int)g_ascii_strtoll(entry.id, NULL, 10);
    g_autoptr(LlkLog) log = load_game(store, entry.id);
    const gboolean won = llk_log_is_won(log);

    g_assert_cmpint(count_games(store), ==, 1);
    g_assert_cmpint(llk_store_get_totals(store).wins, ==, number + won);
    g_assert_cmpint(count_bests(store), ==, number + won);
    g_assert_cmpint(llk_store_get_stars(store, entry.id), ==, won ? 3 : 0);
    g_assert_cmpint(llk_store_has_daily_win(store, FIRST_DAY + (guint32)number), ==, won);
    desk_assert_quiet(desk);
    desk_close(desk);
    return number * (PAIRS + 1) + llk_log_length(log);
}

/* Returns how many actions it had reported. One in five dies while it starts. */
static int run_and_kill(Desk *desk, int round, int *saved)
{
    g_autoptr(GSubprocess) player =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe",
                         round % 2 == 0 ? "--play" : "--play-slowly", desk->folder, NULL);
    GInputStream *output = g_subprocess_get_stdout_pipe(player);
    const gboolean waits = round % 5 != 4;
    char byte = 0;
    int actions = waits ? (int)g_input_stream_read(output, &byte, 1, NULL, NULL) : 0;

    /* Long enough for some to die in a checkpoint, in a copy, or after the log has started over. */
    g_usleep((gulong)g_test_rand_int_range(0, waits ? 450000 : 15000));
    g_subprocess_force_exit(player);
    g_assert_true(g_subprocess_wait(player, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_term_sig(player), ==, SIGKILL);
    while (g_input_stream_read(output, &byte, 1, NULL, NULL) == 1) {
        actions++;
        if (byte == '!')
            *saved = actions;
    }
    return actions;
}

static void test_kills(Desk *desk, gconstpointer unused)
{
    const int kills = g_test_thorough() ? 200 : 5;
    int stored = 0;
    int most_lost = 0;

    start_game(desk_open(desk), 0);
    desk_close(desk);
    for (int round = 0; round < kills; round++) {
        const int before = stored;
        int saved = 0;
        const int reported = before + run_and_kill(desk, round, &saved);

        stored = check_and_count_actions(desk);
        if (round % 2 == 0)
            most_lost = MAX(most_lost, reported - stored);
        g_assert_cmpint(stored, >=, before + saved);
        g_assert_cmpint(stored, <=, reported + 1);
    }
    g_test_message("%d kills in %d actions; on the quick disk, one cost at most %d", kills, stored,
                   most_lost);
}

static void test_saved_unasked(Desk *desk, gconstpointer unused)
{
    llk_store_add_stars(desk_open(desk), "ring", 3);
    while (desk_ask(desk, "player.db", "SELECT count(*) FROM stars") == 0)
        g_usleep(1000);
    g_assert_cmpint(desk_ask(desk, "player.db", "SELECT stars FROM stars"), ==, 3);
}

int main(int argc, char **argv)
{
    disk_install();
    if (argc == 3 && g_str_has_prefix(argv[1], "--play")) {
        disk_set(g_str_equal(argv[1], "--play-slowly") ? DISK_SLOW : DISK_WELL);
        play_for_ever(argv[2]);
    }
    g_test_init(&argc, &argv, NULL);
    add_desk_test("/kills/leave-whole-actions", test_kills);
    add_desk_test("/kills/saved-unasked", test_saved_unasked);
    return g_test_run();
}
