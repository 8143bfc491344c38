#pragma once

#include "game/session.h"

/* A real session in a scratch folder, with settings in memory and a clock that stands still. */
typedef struct {
    LlkClock clock;
    gint64 now_ms;
    const char *local_time; /* ISO 8601, with its offset */
    char *folder;
    GSettings *settings;
    LlkSession *session;
    GPtrArray *problems;
    int events[LLK_EVENT_FINISHED + 1]; /* how often each came, from any game on the table */
} Table;

/* Every pair is side by side. */
#define EASY_BOARD "time: 60\n1 1 2 2\n3 3 4 4\n"

void table_init_tests(int *argc, char ***argv);
void table_add(const char *path, void (*test)(Table *table));

void table_open(Table *table);
void table_close(Table *table);
void table_relaunch(Table *table);

LlkGame *table_game(const Table *table);
LlkBoard *table_board(const Table *table);
const LlkSetup *table_setup(const Table *table);
const LlkPosition *table_position(const Table *table);
LlkLedger *table_ledger(const Table *table);
const LlkRecords *table_records(const Table *table);
LlkPhase table_phase(const Table *table);
int table_pairs_left(const Table *table);

void table_play_text(Table *table, const char *board_file);
void table_play_case(Table *table, const char *name);

/* Turns the clock and ticks, as the game's timer would. */
void table_wait(Table *table, gint64 ms);
void table_click(Table *table, int row, int column);
void table_match(Table *table, LlkPair pair);

/* Clicks pairs of a winning order, or all of it. */
void table_match_well(Table *table, int pairs);
void table_win(Table *table);
void table_lose(Table *table);

/* Runs the main loop until the solver has answered and nothing is pending. */
void table_settle(Table *table);

/* An exact answer, apart from what the game believes. */
LlkVerdict solve_fully(const LlkPosition *position, GArray **solution);

char *scratch_folder_new(void);
void scratch_folder_remove(const char *folder);
