#include "store/player/races.h"

#include <string.h>

#include "store/player/merges.h"
#include "store/player/store-private.h"

/* A usual race takes 6 kB, and one of forty players ten times that. */
#define MAX_BYTES_OF_ONE (256 << 10)

#define SELECT_RACES                                                                               \
    "SELECT id, finished_ms, kind, seat, seats, place, pairs_left, time_ms, rivals,"               \
    " typeof(lines) = 'text' FROM races"

typedef struct {
    LlkRaceResult result;
    char lines[]; /* empty if they are not kept */
} Finish;

static void apply_finish(LlkDatabase *db, gconstpointer data)
{
    const Finish *finish = data;
    const LlkRaceResult *result = &finish->result;

    llk_database_run(db,
                     "INSERT INTO races VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''))"
                     " ON CONFLICT (id) DO UPDATE SET (seats, place, rivals, lines) ="
                     " (excluded.seats, excluded.place, excluded.rivals, excluded.lines)",
                     "sxiiiiixss", result->id, result->finished_ms, (int)result->kind, result->seat,
                     result->seats, result->place, result->pairs_left, result->time_ms,
                     result->rivals, finish->lines);
    llk_races_drop_old(db);
}

void llk_store_add_race(LlkStore *store, const LlkRaceResult *result, const char *lines)
{
    const gsize length = strlen(lines) <= MAX_BYTES_OF_ONE ? strlen(lines) : 0;
    Finish *finish = g_malloc0(sizeof *finish + length + 1);

    finish->result = *result;
    memcpy(finish->lines, lines, length);
    llk_store_write(store, (LlkChange){apply_finish, finish, g_free, LLK_STAKE_RECORDS, NULL});
}

static gboolean read_race(sqlite3_stmt *query, LlkRaceResult *result)
{
    LlkRow row = {.query = query};

    *result = (LlkRaceResult){0};
    llk_row_copy_text(&row, result->id, sizeof result->id);
    result->finished_ms = llk_row_number(&row, G_MININT64, G_MAXINT64);
    result->kind = (LlkRaceKind)llk_row_int(&row, 0, LLK_RACE_KIND_ROOM);
    result->seat = llk_row_int(&row, 0, G_MAXINT16);
    result->seats = llk_row_int(&row, 1, G_MAXINT16);
    result->place = llk_row_int(&row, 0, result->seats);
    result->pairs_left = llk_row_int(&row, 0, G_MAXINT16);
    result->time_ms = llk_row_number(&row, 0, LLK_MAX_TIME_MS);
    llk_row_copy_text(&row, result->rivals, sizeof result->rivals);
    result->has_lines = llk_row_int(&row, 0, 1);
    return !row.damaged;
}

GArray *llk_store_list_races(LlkStore *store, int limit)
{
    GArray *races = g_array_new(FALSE, FALSE, sizeof(LlkRaceResult));
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query =
        llk_database_query(db, SELECT_RACES " " LLK_LATEST_RACES_FIRST " LIMIT ?", "i", limit);
    LlkRaceResult result;

    while (llk_database_step(db, query))
        if (read_race(query, &result))
            g_array_append_val(races, result);
    return races;
}

gboolean llk_store_find_race(LlkStore *store, const char *id, LlkRaceResult *result)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query = llk_database_query(db, SELECT_RACES " WHERE id = ?", "s", id);

    return llk_database_step(db, query) && read_race(query, result);
}

char *llk_store_dup_race_lines(LlkStore *store, const char *id)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);

    return llk_database_text(db, "SELECT lines FROM races WHERE id = ? AND length(lines) <= ?",
                             "si", id, MAX_BYTES_OF_ONE);
}
