#pragma once

#include "game/derived.h"
#include "game/race/race.h"
#include "game/stopwatch.h"

/* Shared by race.c (time, and telling), race-entries.c (the rules) and racer.c. */

struct _LlkRacer {
    GObject parent_instance;
    int number;
    LlkSeat seat;
    LlkGame *game;
    gint64 start_ms;

    /* These follow from the entries. */
    int n_commands;
    int pairs_left;
    int best_combo;
    gint64 progress_ms; /* when it last removed a pair, which breaks ties */
    int place;
    int finish_order; /* from 1, or 0 */
    gint64 finish_ms;
    gboolean retired;
    GArray *unanswered;    /* of LlkAttack: used by this seat, oldest first */
    GArray *incoming;      /* of LlkAttack: ordered against it, and not yet landed */
    gint64 next_attack_ms; /* the earliest for which another may be ordered */
    gint64 steady_ms;

    /* What has been told. */
    gint64 now_ms;
    gboolean warned;
    gboolean closing_in;
    LlkItem tray[LLK_TRAY_SIZE];
    int tray_changes;
    int known[LLK_MAX_DERIVED];
};

typedef struct LlkSeatClock LlkSeatClock;

struct _LlkRace {
    GObject parent_instance;
    LlkRaceSetup *setup;
    GPtrArray *entries;
    LlkRacer *racers[LLK_MAX_SEATS];
    LlkRacer *standings[LLK_MAX_SEATS];
    LlkRacer *own;
    int n_finished;
    int n_done;
    gint64 last_finish_ms;

    LlkStopwatch watch;
    LlkSeatClock *own_clock; /* the own game's */
    gboolean paused;
    gboolean held;

    int telling; /* depth of signals under way */
    gboolean told_leading;
    gint64 lead_quiet_until_ms;
    int known[LLK_MAX_DERIVED];
};

/* `clock` is NULL unless the seat is played with llk_game_choose(). */
LlkRacer *llk_racer_new(const LlkRaceSetup *setup, int number, const LlkClock *clock);
/* Takes the standing from the seat's log, or from the part of it that counts. */
void llk_racer_measure(LlkRacer *self, const LlkLog *log);
gboolean llk_racer_get_incoming(LlkRacer *self, LlkAttack *attack);
/* Conceals or shows the game as `now_ms` asks, and notifies. */
void llk_racer_update(LlkRacer *self);
gint64 llk_racer_get_next_change_ms(LlkRacer *self);

/* A command is in its seat's log, by llk_race_append() or by a click. */
void llk_race_record_command(LlkRace *self, LlkRacer *racer, const LlkCommand *command);
/* Tells of whatever differs from what was last told. */
void llk_race_update(LlkRace *self);
/* Sets the own game's time to the race's. */
void llk_race_align_own_game(LlkRace *self);
