#pragma once

#include "store/player/games.h"
#include "store/player/journals.h"
#include "store/player/progress.h"
#include "store/player/removed.h"
#include "store/player/results.h"

/* A data folder of its own for each test, and what its store has said. */
typedef struct {
    char *root;
    char *folder;
    LlkStore *store;
    GString *notices; /* since the store was opened, a line each */
    char *problem;    /* as last notified */
} Desk;

void add_desk_test(const char *path, void (*test)(Desk *desk, gconstpointer unused));
Desk *desk_new(void);
void desk_free(Desk *desk);

/* Closes the store, if it is open, and opens it again. */
LlkStore *desk_open(Desk *desk);
void desk_close(Desk *desk);
/* Flushes the store and delivers its signals. */
void desk_settle(Desk *desk);
void desk_assert_told(Desk *desk, const char *part);
void desk_assert_quiet(Desk *desk);

/* These take names within the data folder. */
char *desk_path(Desk *desk, const char *name);
GBytes *desk_read(Desk *desk, const char *name);
void desk_write(Desk *desk, const char *name, const void *bytes, gssize size);
void desk_remove(Desk *desk, const char *name);
void desk_run_sql(Desk *desk, const char *name, const char *sql);
gint64 desk_ask(Desk *desk, const char *name, const char *sql);
void desk_copy_version_1(Desk *desk);
void desk_copy_database(Desk *desk, const char *fixture);

LlkLog *deal_log(int rows, int columns, guint64 seed);
void play_match(LlkLog *log);
void play_shuffle(LlkLog *log);
/* Adds the game as the current one of "classic". */
void add_game(LlkStore *store, const char *id, const LlkLog *log);
void save_match(LlkStore *store, const char *id, LlkLog *log);
LlkLog *load_game(LlkStore *store, const char *id);
void assert_stored(LlkStore *store, const char *id, const LlkLog *log);
int count_games(LlkStore *store);
LlkGameEntry entry_at(LlkStore *store, int index);
int count_bests(LlkStore *store);
void assert_journal(LlkStore *store, const char *name, const char *joined_by_commas);
