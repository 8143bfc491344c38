#pragma once

#include "net/found-room.h"
#include "net/network.h"

/* A GListModel of LlkFoundRoom: the rooms on the local network, each once, in the order they were
 * found. A room is listed within a second of opening, and for four after it has gone.
 *
 * :searched turns true after two seconds of looking; an empty list then deserves an explanation.
 * :problem only tells that the getter's answer has changed. */
#define LLK_TYPE_ROOM_FINDER (llk_room_finder_get_type())
G_DECLARE_FINAL_TYPE(LlkRoomFinder, llk_room_finder, LLK, ROOM_FINDER, GObject)

/* Pass &llk_system_network. It has a socket and a timer only between start and stop. */
LlkRoomFinder *llk_room_finder_new(const LlkNetwork *network);
void llk_room_finder_start(LlkRoomFinder *self);
void llk_room_finder_stop(LlkRoomFinder *self); /* also empties the list */

gboolean llk_room_finder_has_searched(LlkRoomFinder *self);
/* A translated sentence while there is no network to look on, and otherwise NULL. */
const char *llk_room_finder_get_problem(LlkRoomFinder *self);
