#pragma once

#include "net/address.h"
#include "net/beacon.h"

/* A room that has answered.
 *
 * ::changed () when it has answered otherwise */
#define LLK_TYPE_FOUND_ROOM (llk_found_room_get_type())
G_DECLARE_FINAL_TYPE(LlkFoundRoom, llk_found_room, LLK, FOUND_ROOM, GObject)

typedef enum {
    LLK_OBSTACLE_NONE,
    LLK_OBSTACLE_FULL,
    LLK_OBSTACLE_LOCKED,
    LLK_OBSTACLE_OLDER, /* the host's version of the protocol */
    LLK_OBSTACLE_NEWER,
} LlkObstacle;

/* The host's, as in LlkMember. The picture is 0 for a room of another version. */
const char *llk_found_room_get_name(LlkFoundRoom *self);
int llk_found_room_get_picture(LlkFoundRoom *self);
int llk_found_room_get_players(LlkFoundRoom *self);
gboolean llk_found_room_is_racing(LlkFoundRoom *self);
const char *llk_found_room_get_id(LlkFoundRoom *self);
/* For llk_guest_room_new(). */
const char *llk_found_room_get_address(LlkFoundRoom *self);

/* What keeps a newcomer out, and the same as a translated sentence, or NULL. Someone who has a seat
 * there gets back into a full or locked room. */
LlkObstacle llk_found_room_get_obstacle(LlkFoundRoom *self);
const char *llk_found_room_get_reason(LlkFoundRoom *self);
const char *llk_obstacle_describe(LlkObstacle obstacle);

/* For the finder. */
LlkFoundRoom *llk_found_room_new(const LlkBeacon *beacon, guint32 ip);
/* FALSE if the answer is another room's. */
gboolean llk_found_room_hear(LlkFoundRoom *self, const LlkBeacon *beacon, guint32 ip);
/* Returns how many queries in a row it has now left unanswered. */
int llk_found_room_count_query(LlkFoundRoom *self);
