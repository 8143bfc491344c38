#pragma once

#include "game/descriptions.h"
#include "game/modes/classic.h"
#include "game/modes/daily.h"
#include "game/modes/file.h"
#include "game/modes/free-play.h"
#include "game/modes/journey.h"
#include "game/session.h"
#include "store/player/days.h"
#include "store/player/progress.h"

enum {
    EVENT_STARTED,
    EVENT_AUTO_SHUFFLED,
    EVENT_CANNOT_SHUFFLE,
    EVENT_TIME_LOW,
    EVENT_FINISHED,
    N_EVENTS,
};

/* A real session in a scratch folder, with settings in memory and a clock that stands still.
 * It waits for every search, unless a test lowers the clock's patience. */
typedef struct {
    LlkClock clock;
    gint64 now_ms;
    const char *local_time; /* ISO 8601, with its offset */
    char *folder;
    GSettings *settings;
    guint64 seed; /* of the next launch */
    LlkStore *store;
    LlkSession *session;
    GPtrArray *problems;
    int events[N_EVENTS]; /* how often each came, from any game on the table */
} Table;

/* Every pair is side by side. */
#define EASY_BOARD "time: 60\n1 1 2 2\n3 3 4 4\n"

void table_init_tests(int *argc, char ***argv);
void table_add(const char *path, void (*test)(Table *table));

void table_open(Table *table);
void table_close(Table *table);
void table_relaunch(Table *table);
void table_start_afresh(Table *table); /* as a new player */

LlkGame *table_game(const Table *table);
LlkBoard *table_board(const Table *table);
const LlkSetup *table_setup(const Table *table);
const LlkPosition *table_position(const Table *table);
LlkAssistant *table_assistant(const Table *table);
guint table_count_bests(const Table *table);
LlkCard table_card(const Table *table);
LlkMoment table_moment(const Table *table);
LlkPhase table_phase(const Table *table);
int table_pairs_left(const Table *table);

void table_switch(Table *table, const char *mode);
void table_play_free(Table *table, const LlkFreeChoice *choice);
void table_play_text(Table *table, const char *board_file);
void table_play_case(Table *table, const char *name);

/* Turns the clock and ticks, as the game's timer would. */
void table_wait(Table *table, gint64 ms);
void table_click(Table *table, int row, int column);
void table_match(Table *table, LlkPair pair);

void table_hint(Table *table);
void table_auto_remove(Table *table);
void table_shuffle(Table *table);
void table_rewind(Table *table);

/* Clicks pairs of a winning order, or all of it. */
void table_match_well(Table *table, int pairs);
void table_win(Table *table);
void table_lose(Table *table);
void table_reach_round(Table *table, int round);

/* Runs the main loop until the solver has answered and nothing is pending. */
void table_settle(Table *table);

/* An exact answer, apart from what the game believes. */
LlkVerdict solve_fully(const LlkPosition *position, GArray **solution);

char *scratch_folder_new(void);
void scratch_folder_remove(const char *folder);
