#pragma once

#include "core/log.h"
#include "game/race/entry.h"
#include "game/race/setup.h"

#define LLK_NEVER G_MAXINT64
/* Choices are ignored for this long after an attack has moved or added tiles. */
#define LLK_STEADYING_MS 400

/* A race's rules, as a plain value: its setup, every entry since, and what follows from them. It
 * only grows, and only by what the rules allow. It has no clock, and tells nobody.
 *
 * A seat's commands depend only on its earlier ones and on attacks that it has heard of, so a copy
 * may take its own seat's commands at once and everything else in the referee's order: it ends
 * with the same boards and places. */
typedef struct LlkRaceLog LlkRaceLog;

typedef struct {
    LlkItem item;
    int from;
    int to;
    gint64 lands_ms; /* at the earliest */
} LlkAttack;

/* What the entries say of one seat. */
typedef struct {
    int seat;
    LlkLog *log;
    gint64 start_ms;
    gboolean is_ghost;

    int n_commands;
    int pairs_left;
    int best_combo;
    gint64 progress_ms; /* when it last removed a pair: with none left, its time */
    int place;          /* from 1, by pairs left and then by that time */
    int finish_order;   /* from 1, or 0 until its place is final */
    gboolean retired;
    gboolean removed; /* done, and placed after all who are not */

    GArray *unanswered;    /* of LlkAttack: used by this seat, oldest first */
    GArray *incoming;      /* of LlkAttack: ordered against it, and not yet landed */
    gint64 next_attack_ms; /* the earliest for which another may be ordered */
    gint64 steady_ms;
} LlkLane;

/* What an entry did, for whoever shows it. */
typedef struct {
    LlkItem earned;
    LlkAttack attack; /* that landed, was blocked or missed */
    gboolean changed_places;
} LlkRaceEffect;

/* Copies the setup. */
LlkRaceLog *llk_race_log_new(const LlkRaceSetup *setup);
LlkRaceLog *llk_race_log_ref(LlkRaceLog *log);
void llk_race_log_unref(LlkRaceLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkRaceLog, llk_race_log_unref)

/* A position takes 2 kB, and nobody looks back on a rival's. The seat may be LLK_NO_SEAT. */
void llk_race_log_keep_steps_of(LlkRaceLog *log, int seat);

/* Copies the entry, or returns FALSE and changes nothing. Any entry may be passed. `on_board` is
 * what a command did there, and may be NULL. */
gboolean llk_race_log_append(LlkRaceLog *log, const LlkEntry *entry, LlkRaceEffect *effect,
                             LlkEffect *on_board);

/* The rules never look at a name. Takes any bytes, and returns whether the name has changed. */
gboolean llk_race_log_rename(LlkRaceLog *log, int seat, const char *name);

const LlkRaceSetup *llk_race_log_setup(const LlkRaceLog *log);
int llk_race_log_length(const LlkRaceLog *log);
const LlkEntry *llk_race_log_entry(const LlkRaceLog *log, int index);
const LlkLane *llk_race_log_lane(const LlkRaceLog *log, int seat);
const LlkLane *llk_race_log_lane_in_place(const LlkRaceLog *log, int place);
int llk_race_log_count_places(const LlkRaceLog *log); /* the seats that are not removed */
gboolean llk_race_log_is_over(const LlkRaceLog *log); /* every seat is done */

gboolean llk_lane_is_done(const LlkLane *lane);    /* finished or retired */
gboolean llk_lane_is_playing(const LlkLane *lane); /* not done, and with pairs left */
/* The next attack that it has to land, with `lands_ms` put off until its immunity is over. */
gboolean llk_lane_get_incoming(const LlkLane *lane, LlkAttack *attack);
