#pragma once

#include "game/race/racer.h"

/* Race time is in milliseconds, and is negative during the count. */
#define LLK_COUNTDOWN_MS 3000
#define LLK_LAST_PAIRS 5
#define LLK_PODIUM_PLACES 3
/* A place is usually final at once. One that has waited this long is shown as provisional. */
#define LLK_SETTLING_MS 1000

typedef enum {
    LLK_RACE_COUNTING, /* until the player's own start; for a spectator, the first */
    LLK_RACE_RUNNING,
    LLK_RACE_OVER, /* every seat is done; with the referee gone, the own seat */
} LlkRacePhase;

/* Between this copy and the referee's. */
typedef enum {
    LLK_CONTACT_GOOD,
    LLK_CONTACT_BROKEN, /* for now */
    LLK_CONTACT_LOST,   /* the player finishes alone, and gets no place */
} LlkContact;

/* A race's log that is being played: it has the time, and tells of what each entry has done. It has
 * no timer, and does not care what drives a seat.
 *
 * The properties are read-only, and each has a getter below:
 *   :phase :countdown :seconds :paused :running :leader :contact :provisional
 *
 * ::entry (const LlkEntry *entry) once it is in the log, whoever gave it, a click included
 * ::item-earned (LlkRacer *racer, LlkItem item)
 * ::item-used (LlkRacer *racer, const LlkCommand *command)
 * ::attack-warned (const LlkAttack *attack) LLK_WARNING_MS before it lands
 * ::attack-landed, ::attack-blocked, ::attack-missed (const LlkAttack *attack)
 * ::standings-changed () when any place has, and after ::seats-changed
 * ::seats-changed () when a seat has been renamed, removed or restored
 * ::lead-taken, ::lead-lost (LlkRacer *person) a few seconds apart at least, for each
 * ::closing-in (LlkRacer *racer) once, when it is down to LLK_LAST_PAIRS
 * ::placed (LlkRacer *racer) when it finishes or retires
 *
 * A handler cannot append an entry: leave that to the main loop. */
#define LLK_TYPE_RACE (llk_race_get_type())
G_DECLARE_FINAL_TYPE(LlkRace, llk_race, LLK, RACE, GObject)

/* Copies the setup. `own_seat` is the person's at this machine, or LLK_NO_SEAT for a spectator.
 * The count begins at once. To resume or rejoin, append the entries so far, the own seat's among
 * them, and set the time; then make the driver and the views. */
LlkRace *llk_race_new(const LlkRaceSetup *setup, int own_seat, const LlkClock *clock);
/* Every seat is played at this machine, so none is the own seat, and the whole is as a spectator
 * has it. */
LlkRace *llk_race_new_side_by_side(const LlkRaceSetup *setup, const LlkClock *clock);

const LlkRaceSetup *llk_race_get_setup(LlkRace *self);
const LlkClock *llk_race_get_clock(LlkRace *self);
int llk_race_count_seats(LlkRace *self);
LlkRacer *llk_race_get_racer(LlkRace *self, int seat);
const LlkLane *llk_race_get_lane(LlkRace *self, int seat);
LlkRacer *llk_race_get_own_racer(LlkRace *self); /* NULL for a spectator */
LlkRacer *llk_race_get_racer_in_place(LlkRace *self, int place);
/* The seats in the standings, which may be none. Removed seats have the places after these. */
int llk_race_count_places(LlkRace *self);
/* How many of the first three stand on a podium: those who have cleared some of their board. */
int llk_race_count_podium(LlkRace *self);
/* A name for each seat, of any bytes. NULL leaves a seat's as it is. */
void llk_race_rename(LlkRace *self, const char *const names[LLK_MAX_SEATS]);

/* Copies the entry, or returns FALSE and changes nothing. Any entry may be passed. Who may write
 * it is for the caller to check. */
gboolean llk_race_append(LlkRace *self, const LlkEntry *entry);
int llk_race_count_entries(LlkRace *self);
const LlkEntry *llk_race_get_entry(LlkRace *self, int index);

/* To the moment. Setting it follows another machine's clock; the own seat's commands keep their
 * order even if it goes back. */
gint64 llk_race_get_time_ms(LlkRace *self);
void llk_race_set_time_ms(LlkRace *self, gint64 time_ms);

/* Brings up to date what depends on time. The driver calls it when the next change is due. */
void llk_race_tick(LlkRace *self);
gint64 llk_race_get_next_change_ms(LlkRace *self); /* or LLK_NEVER */

/* As for a game. Both stop race time, so a shared race is never held, and pauses by the host. */
void llk_race_set_paused(LlkRace *self, gboolean paused);
void llk_race_set_held(LlkRace *self, gboolean held);
gint64 llk_race_get_paused_ms(LlkRace *self); /* the length of all its pauses so far */

LlkRacePhase llk_race_get_phase(LlkRace *self);
gboolean llk_race_is_on(LlkRace *self); /* not over, and not NULL */
/* Seconds to the start, which are more than 3 behind a head start. */
int llk_race_get_countdown(LlkRace *self);
int llk_race_get_seconds(LlkRace *self); /* since the first start */
gboolean llk_race_is_paused(LlkRace *self);
gboolean llk_race_is_running(LlkRace *self); /* time passes: not paused, held or over */
int llk_race_get_leader(LlkRace *self);      /* the seat in first place */

/* The best placed of those who have cleared their boards and have no final place yet, or NULL. */
const LlkLane *llk_race_find_unplaced(LlkRace *self);
gboolean llk_race_is_provisional(LlkRace *self);
/* There is something to tell the player: a place, or a time while the place is in doubt. For a
 * spectator, the race is over. */
gboolean llk_race_has_result(LlkRace *self);
gboolean llk_race_has_result_for(LlkRace *self, LlkRacer *racer); /* NULL for a spectator */
/* FALSE while the player has played on where the others could not see it. */
gboolean llk_race_knows_places(LlkRace *self);

LlkContact llk_race_get_contact(LlkRace *self);
void llk_race_set_contact(LlkRace *self, LlkContact contact);

/* For the referee: the time before which a seat that is played elsewhere has no more commands to
 * give. It is LLK_NEVER for one that is played here. */
gint64 llk_race_get_heard_ms(LlkRace *self, int seat);
void llk_race_set_heard_ms(LlkRace *self, int seat, gint64 time_ms);

/* The best placed seat but `seat` that is still racing and can be attacked, or LLK_NO_SEAT. */
int llk_race_get_default_target(LlkRace *self, int seat);

/* The oldest attack by the seat that the referee has not answered. It has no time yet. */
gboolean llk_race_get_unanswered(LlkRace *self, int seat, LlkAttack *attack);
/* The earliest for which an attack on the seat may be ordered, or LLK_NEVER. */
gint64 llk_race_get_next_attack_ms(LlkRace *self, int seat);
