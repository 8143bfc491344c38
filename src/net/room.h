#pragma once

#include "game/race/driver.h"
#include "game/race/options.h"
#include "net/member.h"
#include "net/network.h"

typedef enum {
    LLK_ROOM_CONNECTING,
    LLK_ROOM_WAITING, /* before the first race, or after one, which stays to show its result */
    LLK_ROOM_RACING,  /* from the count until every seat is done */
    /* The host has not been heard for six seconds, or the link broke. The player's own board goes
     * on. It closes when the host's game has ended, or after a minute of trying: ten, while the
     * player's place in a race is open. */
    LLK_ROOM_RECONNECTING,
    /* For good, with no socket or timer left. Unless the player left, a race that was on goes on
     * for the player alone, by the same race and driver, and for no place. */
    LLK_ROOM_CLOSED,
} LlkRoomState;

/* Why a room has closed. */
typedef enum {
    LLK_CLOSURE_NONE,
    LLK_CLOSURE_LEFT,
    /* The player never got in. */
    LLK_CLOSURE_NO_ROOM,
    LLK_CLOSURE_NO_ANSWER,
    LLK_CLOSURE_FULL,
    LLK_CLOSURE_CROWDED, /* by others from the same address */
    LLK_CLOSURE_BARRED,  /* since a player at the same address was removed */
    LLK_CLOSURE_LOCKED,
    LLK_CLOSURE_OLDER,
    LLK_CLOSURE_NEWER,
    /* The player was in. */
    LLK_CLOSURE_HOST_LEFT,
    LLK_CLOSURE_HOST_LOST,
    LLK_CLOSURE_REMOVED,
    LLK_CLOSURE_REPLACED,
    LLK_CLOSURE_EXPELLED,
    LLK_CLOSURE_BAD_HOST,
} LlkClosure;

/* A room on the local network, as its host (host-room.h) or a guest (guest-room.h) sees it.
 *
 * :state
 * :race and :details only tell of a change. The details are the options, the lock, the addresses
 * and the own member.
 *
 * :race changes with each start, and the driver and the own seat with it. The room runs the driver;
 * the view uses it for the tray, and never pauses or holds the race itself. Do not call a room from
 * a handler of its race's or its members' signals: leave that to the main loop. */
#define LLK_TYPE_ROOM (llk_room_get_type())
G_DECLARE_DERIVABLE_TYPE(LlkRoom, llk_room, LLK, ROOM, GObject)

struct _LlkRoomClass {
    GObjectClass parent_class;
    void (*tick)(LlkRoom *self);
    void (*leave)(LlkRoom *self);
};

LlkRoomState llk_room_get_state(LlkRoom *self);
LlkClosure llk_room_get_closure(LlkRoom *self);
/* A translated sentence or two that name the cause. NULL until the room has closed. */
const char *llk_room_get_reason(LlkRoom *self);

/* Of LlkMember: the host first, then in order of arrival. It is the same object throughout. */
GListModel *llk_room_get_members(LlkRoom *self);
LlkMember *llk_room_get_own_member(LlkRoom *self); /* NULL while connecting */

/* The host's choices for the next race. `rivals` counts the computer members. */
const LlkRaceOptions *llk_room_get_options(LlkRoom *self);
gboolean llk_room_is_locked(LlkRoom *self);
/* What others can type to join, the likeliest first. A guest has the one that it used. A host with
 * no network has 127.0.0.1. */
const char *const *llk_room_get_addresses(LlkRoom *self);
/* What a browser opens to join, beginning with "http://". NULL unless this room serves the page. */
const char *llk_room_get_web_address(LlkRoom *self);

/* Both are NULL before the first race. One that is joined late appears once it is up to date. */
LlkRace *llk_room_get_race(LlkRoom *self);
LlkRaceDriver *llk_room_get_driver(LlkRoom *self);
gboolean llk_room_has_race_on(LlkRoom *self);
int llk_room_get_own_seat(LlkRoom *self); /* LLK_NO_SEAT when watching */

/* Says goodbye, closes the room, and ends this machine's copy of the race, also one that was being
 * finished alone. A guest's room that is dropped without it keeps its seat to come back to. */
void llk_room_leave(LlkRoom *self);

/* What the room's timer does every LLK_TICK_MS, for a simulated network. */
void llk_room_tick(LlkRoom *self);
