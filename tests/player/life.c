#include "life.h"

#include <string.h>

#include "store/player/database.h"
#include "store/player/races.h"

static void set_text(LlkStore *store, const char *id, const char *name, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    llk_store_set_part(store, id, name, bytes);
}

static void add_things(LlkStore *store, const char *who, GRand *random)
{
    g_autofree char *list = g_strconcat(who, " list", NULL);
    g_autofree char *board = g_strconcat(who, " board", NULL);
    g_autofree char *album = g_strconcat(who, " album", NULL);
    g_autoptr(GString) pairs = g_string_new(NULL);

    for (int i = 0; i < 400; i++)
        g_string_append_printf(pairs, "%s word %d\tmeaning %d\n", who, i, i);
    llk_store_put_thing(store, list, "words", list);
    set_text(store, list, "words", pairs->str);
    set_text(store, list, "source", pairs->str);
    set_text(store, list, "place", "3 nnn");
    llk_store_put_thing(store, board, "board", board);
    set_text(store, board, "layout", "? ?\n? ?\n");
    llk_store_put_thing(store, album, "photos", album);
    set_text(store, album, "index", who);
    for (int photo = 0; photo < 6; photo++) {
        guint32 pixels[2500];

        for (gsize i = 0; i < G_N_ELEMENTS(pixels); i++)
            pixels[i] = g_rand_int(random);

        g_autoptr(GBytes) jpeg = g_bytes_new(pixels, sizeof pixels);
        g_autofree char *name = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, jpeg);
        llk_store_set_part(store, album, name, jpeg);
    }
}

static void add_result(LlkStore *store, const char *who, int number, GRand *random)
{
    g_autoptr(LlkLog) log = deal_log(4, 6, g_rand_int(random));
    LlkGameResult result = {
        .category = {"classic", "", 4, 6, 1 + number % 3, LLK_SLIDE_NONE, 0, FALSE},
        .finished = 1700000000 + 1000 * number + who[0],
        .time_ms = g_rand_int_range(random, 5000, 90000),
        .score = g_rand_int_range(random, 1, 5000),
        .won = TRUE,
    };
    LlkGameEntry entry = {.mode = "classic"};
    LlkRun run = {.score = result.score, .finished = result.finished};

    g_snprintf(result.id, sizeof result.id, "%s result %d", who, number);
    g_strlcpy(entry.id, result.id, sizeof entry.id);
    g_strlcpy(run.id, result.id, sizeof run.id);
    while (!llk_log_is_won(log))
        play_match(log);
    llk_store_begin(store);
    llk_store_add_game(store, &entry, &(LlkSetup){.mode = "classic"}, log);
    llk_store_mark_deal(store, &llk_log_deal(log)->position, result.id, LLK_DEAL_PLAYED);
    llk_store_add_result(store, &result);
    llk_store_count_win(store, result.id);
    llk_store_submit_best(store, &(LlkBest){result.category, result.score, 60});
    llk_store_submit_run(store, &run);
    llk_store_remove_game(store, result.id);
    llk_store_commit(store);
}

static void add_race(LlkStore *store, const char *who, int number)
{
    g_autofree char *lines = g_strnfill(3000 * (gsize)number + 1, who[0]);
    LlkRaceResult race = {.finished_ms = number + who[0], .seats = 4, .place = 2, .rivals = "1 "};

    g_snprintf(race.id, sizeof race.id, "%s race %d", who, number);
    llk_store_add_race(store, &race, lines);
}

void live(LlkStore *store, const char *who, int results)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(who));
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autoptr(LlkLog) log = deal_log(40, 40, g_rand_int(random));

    for (int i = 0; i < results; i++)
        add_result(store, who, i, random);
    for (int i = 0; i < 3; i++)
        add_race(store, who, i);
    add_things(store, who, random);
    add_game(store, who, log);
    for (int i = 0; i < 150; i++)
        save_match(store, who, log);
    llk_store_add_stars(store, who, 2);
    llk_store_add_daily_win(store, 700000 + (guint32)who[0], now);
    for (int i = 0; i < 3; i++) {
        g_autofree char *race = g_uuid_string_random();

        llk_store_count_once(store, "races/quick", race);
    }
    llk_store_append_to_journal(store, who, "a line");
    llk_store_append_to_journal(store, LLK_LATE_WINS_JOURNAL, who);
}

static int compare_texts(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv dump(Desk *desk, const char *name)
{
    static const char *const queries[] = {
        "SELECT 'games', id, mode, is_current, checksum(cells), checksum(proof) FROM games",
        "SELECT 'commands', * FROM commands",
        "SELECT 'deal_marks', * FROM deal_marks",
        "SELECT 'counted_games', * FROM counted_games",
        "SELECT 'totals', * FROM totals",
        "SELECT 'bests', * FROM bests",
        "SELECT 'results', game, types, finished, time_ms, score, rank FROM named_results",
        "SELECT 'time_counts', types, second, wins FROM named_counts WHERE wins > 0",
        "SELECT 'kept_games', game, cells, commands FROM kept_games, results ON number = result",
        "SELECT 'races', id, finished_ms, place, rivals, checksum(lines) FROM races",
        "SELECT 'runs', * FROM runs",
        "SELECT 'stars', * FROM stars",
        "SELECT 'daily_wins', * FROM daily_wins",
        "SELECT 'journal_lines', journal, line FROM journal_lines JOIN journals ON name = journal",
        "SELECT 'things', * FROM things",
        "SELECT 'removed', id, title, origin FROM removed",
        "SELECT 'parts', thing, name, checksum(bytes) FROM parts",
    };
    g_autofree char *path = desk_path(desk, name);
    g_autoptr(LlkDatabase) db = llk_database_open(path);
    g_autofree char *verdict = llk_database_text(db, "PRAGMA integrity_check", "");
    GPtrArray *lines = g_ptr_array_new();

    g_assert_cmpstr(verdict, ==, "ok");
    for (gsize i = 0; i < G_N_ELEMENTS(queries); i++) {
        g_autofree char *sql = g_strconcat(
            "WITH named_results AS (SELECT * FROM results JOIN categories ON id = category),"
            " named_counts AS (SELECT * FROM time_counts JOIN categories ON id = category) ",
            queries[i], NULL);
        g_autoptr(sqlite3_stmt) query = llk_database_query(db, sql, "");

        while (llk_database_step(db, query)) {
            GString *line = g_string_new(NULL);

            for (int column = 0; column < sqlite3_column_count(query); column++) {
                const char *text = (const char *)sqlite3_column_text(query, column);

                g_string_append_printf(line, "%s|", text != NULL ? text : "NULL");
            }
            g_ptr_array_add(lines, g_string_free(line, FALSE));
        }
    }
    g_assert_cmpint(db->fault, ==, 0);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    g_ptr_array_sort(lines, compare_texts);
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

void assert_same_dumps(GStrv found, GStrv expected)
{
    for (int i = 0; found[i] != NULL || expected[i] != NULL; i++)
        g_assert_cmpstr(found[i], ==, expected[i]);
}
