/* Wall times of the store's calls on the main thread; with --cpu, the process's CPU times. */
#include <sqlite3.h>
#include <time.h>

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
    report("first write that is locked out", 1);
    llk_store_add_stars(desk->store, "ring", 2);
    report("the next", 1);
    sqlite3_close(other);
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
    return 0;
}
