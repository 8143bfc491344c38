#pragma once

#include "game/card.h"
#include "net/room.h"

/* What is said of a room, in the player's language. All text is plain. `own` is the member
 * whom it is said to. */

/* For llk_portrait_new() and llk_seat_get_shown_name(). */
LlkSeat llk_member_to_seat(LlkMember *member);
const char *llk_member_get_shown_name(LlkMember *member);
char *llk_member_describe_own_name(LlkMember *own); /* to its player */
/* What sets a member apart, such as "1st · You · Host" after a race. It may be empty. */
char *llk_member_describe(LlkMember *member, LlkRoom *room, LlkMember *own);
const char *llk_member_describe_absence(LlkMember *member); /* NULL for one who is connected */
char *llk_phrase_wins(int wins);

char *llk_phrase_room(const char *host_name);
char *llk_phrase_players(int count);
char *llk_room_describe_title(LlkRoom *room);
int llk_room_count_players(LlkRoom *room); /* who would have a seat in the next race */
char *llk_room_describe_options(LlkRoom *room);
/* The members with most wins, or NULL before the first. */
char *llk_room_describe_tally(LlkRoom *room, LlkMember *own);
/* What the player is waiting for, or can do. */
const char *llk_room_describe_guidance(LlkRoom *room);
const char *llk_room_describe_wait(LlkRoom *room); /* the same, for a guest who is connected */

/* For a room that is connecting or has closed. */
LlkCard llk_room_describe_notice(LlkRoom *room);
/* Adds the tally and the next steps to a race's result. */
void llk_room_complete_result(LlkRoom *room, LlkCard *card);
