#pragma once

#include "net/room.h"
#include "store/player/store.h"

/* Another machine's room. */
#define LLK_TYPE_GUEST_ROOM (llk_guest_room_get_type())
G_DECLARE_FINAL_TYPE(LlkGuestRoom, llk_guest_room, LLK, GUEST_ROOM, LlkRoom)

/* Starts to connect to ADDRESS or ADDRESS:PORT. Fails with a translated error, and no socket, for
 * what is no address or is outside LIANLIANKAN_INTERFACE; any later failure closes the room.
 *
 * `store` keeps the seat's secret and the player's moves, and may be NULL. Joining the recent room
 * again, at whatever address it has by now, gets the same seat and board back. */
LlkGuestRoom *llk_guest_room_new(const LlkNetwork *network, const char *address,
                                 const LlkSeat *player, LlkStore *store, GError **error);

/* The address of a room that the player was in within the last ten minutes and never left, or
 * NULL. It only reads the store. */
char *llk_guest_room_dup_recent(LlkStore *store, const LlkClock *clock);
