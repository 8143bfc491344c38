#pragma once

#include "game/race/race.h"
#include "game/race/source.h"

/* Plays, in real time, the part of a race that falls to this machine: it ticks the race, and runs
 * the source in each seat that has one. All that it does comes out of the race's ::entry. It has
 * one timer, and none while the race is paused or over.
 *
 * :target is the seat that the player's next attack would go to, or LLK_NO_SEAT
 * :picked is the rival that the player chose, while it races, or LLK_NO_SEAT */
#define LLK_TYPE_RACE_DRIVER (llk_race_driver_get_type())
G_DECLARE_FINAL_TYPE(LlkRaceDriver, llk_race_driver, LLK, RACE_DRIVER, GObject)

typedef enum {
    LLK_DRIVE_OWN_SEAT, /* a guest's or a spectator's part */
    LLK_DRIVE_ALL,      /* also plays the computer's seats, and referees */
    LLK_DRIVE_FAR_SEAT, /* one more person's seat, beside a driver that does all the rest */
} LlkDriveScope;

/* What a player plays with. */
typedef enum {
    LLK_HANDS_FREE, /* whatever the machine has */
    LLK_HANDS_KEYS,
    LLK_HANDS_MOUSE,
    LLK_HANDS_TOUCH,
} LlkHands;

/* It does nothing before the main loop runs, or llk_race_driver_run(). */
LlkRaceDriver *llk_race_driver_new(LlkRace *race, LlkDriveScope scope);
/* For one of the seats that are played at this machine. One driver of a race drives all. */
LlkRaceDriver *llk_race_driver_new_local(LlkRace *race, LlkDriveScope scope, int seat,
                                         LlkHands hands);
/* For a seat whose choices come from afar, each with its time: see llk_race_set_heard_ms().
 * LLK_NO_SEAT only watches. */
LlkRaceDriver *llk_race_driver_new_far(LlkRace *race, int seat);
LlkRace *llk_race_driver_get_race(LlkRaceDriver *self);
LlkRacer *llk_race_driver_get_racer(LlkRaceDriver *self); /* the player's; NULL for a spectator */
LlkHands llk_race_driver_get_hands(LlkRaceDriver *self);

/* A far seat's attack lands only when its player has seen it coming. */
void llk_race_driver_land(LlkRaceDriver *self);

/* Takes over the source, for a seat that has none. */
void llk_race_driver_seat(LlkRaceDriver *self, int seat, LlkSource *source);

/* The player's tray. An item that would do nothing, such as a second Shield, is kept. A Bomb takes
 * the selected tile, if there is one. */
gboolean llk_race_driver_can_use(LlkRaceDriver *self, int slot);
gboolean llk_race_driver_use(LlkRaceDriver *self, int slot);

/* LLK_NO_SEAT aims at the leader again. */
void llk_race_driver_pick(LlkRaceDriver *self, int seat);
int llk_race_driver_get_picked(LlkRaceDriver *self);
int llk_race_driver_get_target(LlkRaceDriver *self);
/* Marks the seats of `count` rivals: the picked one, and then the nearest by place, those ahead
 * first. There must be so many. */
void llk_race_driver_find_nearest(LlkRaceDriver *self, int count, gboolean wanted[LLK_MAX_SEATS]);

/* What its timer does, for whoever turns the clock by hand: running does all that is due. */
gint64 llk_race_driver_get_due_ms(LlkRaceDriver *self); /* race time, or LLK_NEVER */
void llk_race_driver_run(LlkRaceDriver *self);
