#pragma once

#include <glib-object.h>

#include "net/protocol.h"

/* Someone in a room, or a computer rival. The object stays the same for as long as it is listed.
 *
 * ::changed () when anything below has */
#define LLK_TYPE_MEMBER (llk_member_get_type())
G_DECLARE_FINAL_TYPE(LlkMember, llk_member, LLK, MEMBER, GObject)

/* A stranger's text. When it is empty, show the picture's name, as for a seat. */
const char *llk_member_get_name(LlkMember *self);
int llk_member_get_picture(LlkMember *self); /* a tile type that no other member has */
gboolean llk_member_is_computer(LlkMember *self);
gboolean llk_member_is_host(LlkMember *self);
/* One that is neither connected nor has left has lost its link, and may come back. One that has
 * left is listed until the race ends, or while it is on the podium. */
gboolean llk_member_is_connected(LlkMember *self);
gboolean llk_member_has_left(LlkMember *self);
int llk_member_get_head_start(LlkMember *self);      /* seconds, from the next race on */
int llk_member_get_wins(LlkMember *self);            /* the tally in this room */
int llk_member_get_seat(LlkMember *self);            /* in the room's race, or LLK_NO_SEAT */
gboolean llk_member_is_sitting_out(LlkMember *self); /* only a host does */
gboolean llk_member_is_watching(LlkMember *self);    /* a race is on, without it */

/* For the room. */
typedef struct {
    int id;
    char name[LLK_MAX_PLAYER_NAME * 4 + 1];
    int picture;
    int head_start;
    int wins;
    int seat;
    gboolean computer;
    gboolean host;
    gboolean connected;
    gboolean left;
    gboolean sitting_out;
    gboolean watching;
} LlkMemberFacts;

LlkMember *llk_member_new(const LlkMemberFacts *facts);
void llk_member_update(LlkMember *self, const LlkMemberFacts *facts);
int llk_member_get_id(LlkMember *self);
