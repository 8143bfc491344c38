/* Wall times of the store's calls on the main thread; with --cpu, the process's CPU times. */
#include <sqlite3.h>
#include <string.h>
#include <time.h>

#include "store/player/backup.h"
#include "support.h"

static clockid_t clock_id;
static gint64 started;

static gint64 now_us(void)
{
    struct timespec time;

    clock_gettime(clock_id, &time);
    return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

static void report(const char *what, int calls)
{
    g_print("%-36s %8.3f ms\n", what, (double)(now_us() - started) / 1000 / calls);
    started = now_us();
}

static void time_matches(Desk *desk, LlkLog *log, const char *what)
{
    gint64 total = 0;

    for (int i = 0; i < 100; i++) {
        play_match(log);
        total -= now_us();
        llk_store_append_command(desk->store, "a", log);
        total += now_us();
    }
    started = now_us() - total;
    report(what, 100);
}

static void time_locked_write(Desk *desk)
{
    g_autofree char *path = desk_path(desk, "player.db");
    sqlite3 *other = NULL;

    sqlite3_open(path, &other);
    sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL);
    started = now_us();
    llk_store_add_stars(desk->store, "ring", 1);
    llk_store_get_stars(desk->store, "ring");
    report("write and read while locked out", 1);
    sqlite3_close(other);
}

/* All at one setting, which is the worst case, with what else each game leaves behind. */
static void add_history(Desk *desk, int games)
{
    g_autofree char *sql = g_strdup_printf(
        "BEGIN; WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
        " INSERT INTO results SELECT NULL, hex(randomblob(18)), 1, 1700000000 + i,"
        " 60000 + i * 7919 %% 180000, i %% 3000, 1, 0, 1 FROM n;"
        "REPLACE INTO time_counts SELECT 1, time_ms / 1000, count(*) FROM results GROUP BY 2;"
        "INSERT INTO counted_games SELECT game FROM results WHERE number > 1;"
        "INSERT INTO deal_marks SELECT hex(randomblob(16)), game, 1 FROM results;"
        "INSERT INTO runs SELECT game, 1, 20, 240, 0, 3, score, 0, finished FROM results"
        " WHERE number %% 5 = 0; COMMIT",
        games);

    desk_close(desk);
    desk_run_sql(desk, "player.db", sql);
}

static void win(LlkStore *store, LlkGameResult *result, const LlkLog *log, int number)
{
    g_snprintf(result->id, sizeof result->id, "game %d", number);
    llk_store_begin(store);
    add_game(store, result->id, log);
    llk_store_add_result(store, result);
    llk_store_get_standing(store, result);
    llk_store_count_win(store, result->id);
    llk_store_submit_best(store, &(LlkBest){result->category, result->score, 200});
    llk_store_submit_run(store, &(LlkRun){.id = "run", .first_time_limit = 240, .score = number});
    llk_store_remove_game(store, result->id);
    llk_store_commit(store);
}

typedef struct {
    Desk *desk;
    GFile *file;
    void (*work)(Desk *desk, GFile *file);
    int has_ended;
} Errand;

static gpointer run_errand(gpointer data)
{
    Errand *errand = data;

    errand->work(errand->desk, errand->file);
    g_atomic_int_set(&errand->has_ended, TRUE);
    return NULL;
}

/* On another thread, as in the game, while this one reads every 2 ms and writes every 100. */
static void time_errand(Desk *desk, GFile *file, void (*work)(Desk *, GFile *), const char *what)
{
    Errand errand = {desk, file, work, FALSE};
    gint64 longest = 0;

    started = now_us();

    GThread *thread = g_thread_new("errand", run_errand, &errand);
    for (int i = 0; !g_atomic_int_get(&errand.has_ended); i++) {
        const gint64 before = now_us();

        if (i % 50 == 0)
            llk_store_add_stars(desk->store, "ring", 1);
        llk_store_get_stars(desk->store, "ring");

        const gint64 waited = now_us() - before;
        longest = MAX(longest, waited);
        g_usleep(2000);
    }
    g_thread_join(thread);
    report(what, 1);
    g_print("%-36s %8.3f ms\n", "  longest wait meanwhile", (double)longest / 1000);
}

static void back_up(Desk *desk, GFile *file)
{
    g_assert_true(llk_store_back_up(desk->store, NULL, file, &(int){0}, NULL, NULL));
}

static void restore(Desk *desk, GFile *file)
{
    g_assert_true(llk_store_restore(desk->store, file, &(LlkRestored){0}, &(int){0}, NULL, NULL));
}

static void clear_records(Desk *desk, GFile *file)
{
    g_assert_true(llk_store_clear_records(desk->store, NULL));
}

static void empty_removed(Desk *desk, GFile *file)
{
    g_assert_true(llk_store_empty_removed(desk->store, NULL));
}

static void time_care(Desk *desk)
{
    g_autoptr(GFile) file = g_file_new_build_filename(desk->root, "backup", NULL);
    gsize size = 0;

    desk_open(desk);
    time_errand(desk, file, back_up, "back up");
    desk_close(desk);
    desk_remove(desk, "");
    desk_open(desk);
    time_errand(desk, file, restore, "restore on a new computer");
    time_errand(desk, file, restore, "restore it again");
    desk_close(desk);

    g_autofree char *bytes = g_bytes_unref_to_data(desk_read(desk, "player.db"), &size);
    memset(bytes, 0, 4096);
    desk_write(desk, "player.db", bytes, (gssize)size);
    started = now_us();
    desk_open(desk);
    report("open and repair", 1);
}

static void time_photos(void)
{
    Desk *desk = desk_new();
    g_autoptr(GBytes) photo = g_bytes_new_take(g_malloc0(25000), 25000);
    char id[LLK_THING_ID_SIZE];
    char name[LLK_THING_ID_SIZE];

    desk_open(desk);
    for (int i = 0; i < 20 * LLK_N_TYPES; i++) {
        g_snprintf(id, sizeof id, "%d", i / LLK_N_TYPES);
        g_snprintf(name, sizeof name, "%032d", i);
        llk_store_put_thing(desk->store, id, "photos", id);
        llk_store_set_part(desk->store, id, name, photo);
    }
    desk_close(desk);
    g_print("\nWith 20 full photo sets:\n");
    started = now_us();
    desk_open(desk);
    report("open", 1);
    desk_close(desk);
    report("quit, which checks and copies it all", 1);
    time_care(desk);
    llk_store_flush(desk->store);
    started = now_us();
    for (int i = 0; i < 20; i++) {
        g_snprintf(id, sizeof id, "%d", i);
        g_free(llk_store_remove_thing(desk->store, id));
        g_ptr_array_unref(llk_store_list_things(desk->store, NULL));
    }
    report("remove a set", 20);
    llk_store_flush(desk->store);
    time_errand(desk, NULL, empty_removed, "delete them for good");
    desk_free(desk);
}

static void time_history(int games)
{
    Desk *desk = desk_new();
    g_autoptr(LlkLog) log = deal_log(7, 12, 1);
    LlkGameResult result = {.category.mode = "classic", .time_ms = 200000, .won = TRUE};

    while (!llk_log_is_won(log))
        play_match(log);
    win(desk_open(desk), &result, log, 0);
    add_history(desk, games - 1);
    g_print("\nWith %d results:\n", games);
    started = now_us();
    desk_open(desk);
    report("open", 1);
    count_bests(desk->store);
    g_array_unref(llk_store_list_latest_results(desk->store, 1));
    g_array_unref(llk_store_list_best_runs(desk->store, TRUE, 10));
    g_array_unref(llk_store_list_best_results(desk->store, &result.category, 10));
    g_array_unref(llk_store_list_recent_wins(desk->store, &result.category, 30));
    llk_store_find_top_score(desk->store, &result.category, &(LlkGameResult){0});
    report("read Records and a setting", 1);
    for (int i = 1; i <= 20; i++)
        win(desk->store, &result, log, i);
    report("a win", 20);
    desk_close(desk);
    report("quit, which checks and copies it all", 1);
    time_care(desk);
    llk_store_flush(desk->store);
    time_errand(desk, NULL, clear_records, "clear the records");
    desk_free(desk);
}

int main(int argc, char **argv)
{
    clock_id =
        argc > 1 && g_str_equal(argv[1], "--cpu") ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC;

    Desk *desk = desk_new();
    g_autoptr(LlkLog) log = deal_log(40, 40, 1);

    started = now_us();
    desk_open(desk);
    report("first launch", 1);
    desk_close(desk);
    started = now_us();
    desk_open(desk);
    report("open, empty", 1);
    add_game(desk->store, "a", log);
    time_matches(desk, log, "match, at the start");
    for (int i = 0; i < 1000; i++) {
        play_shuffle(log);
        llk_store_append_command(desk->store, "a", log);
    }
    time_matches(desk, log, "match, after 1,000 shuffles");
    for (int i = 0; i < 3000; i++)
        llk_store_submit_best(desk->store, &(LlkBest){.category.time_limit = i});
    desk_close(desk);

    started = now_us();
    desk_open(desk);
    report("open, with all that", 1);
    llk_log_free(load_game(desk->store, "a"));
    report("load that game", 1);
    count_bests(desk->store);
    report("list 3,000 bests", 1);
    for (int i = 0; i < 1000; i++)
        llk_store_get_stars(desk->store, "ring");
    report("read stars", 1000);
    time_locked_write(desk);
    desk_free(desk);
    time_history(10);
    time_history(100000);
    time_photos();
    return 0;
}
