#pragma once

#include "net/room.h"
#include "net/roster.h"

/* For the two kinds of room. */

void llk_room_open(LlkRoom *self, const LlkNetwork *network); /* starts the ticks */
void llk_room_close(LlkRoom *self, LlkClosure closure);
const LlkNetwork *llk_room_get_network(LlkRoom *self);

/* CONNECTING, RECONNECTING, or WAITING, which reads as RACING while a race is on. */
void llk_room_set_link_state(LlkRoom *self, LlkRoomState state);
void llk_room_set_addresses(LlkRoom *self, const char *const *addresses);
void llk_room_set_web_address(LlkRoom *self, const char *address);
void llk_room_set_roster(LlkRoom *self, const LlkRoster *roster, int own_id);
/* Lets go of the race before, and drives the new one. */
void llk_room_set_race(LlkRoom *self, LlkRace *race, LlkDriveScope scope);

/* Keeps the room alive, and its properties' handlers from running, until the end of the scope.
 * They may then do anything to it, even leave it. Every way into a room begins with one. */
typedef GObject LlkRoomTurn;
LlkRoomTurn *llk_room_begin_turn(gpointer room);
void llk_room_end_turn(LlkRoomTurn *turn);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkRoomTurn, llk_room_end_turn)
#define LLK_ROOM_TURN(room) G_GNUC_UNUSED g_autoptr(LlkRoomTurn) turn = llk_room_begin_turn(room)

const char *llk_closure_describe(LlkClosure closure);
