/* What a host decides about who is in the room, and under what name. */
#include "game/race/referee.h"
#include "net/host-private.h"

/* After any change to the names or the seats' standing. */
static void publish_names(LlkHostRoom *self)
{
    const char *names[LLK_MAX_SEATS] = {NULL};

    if (race_of(self) != NULL) {
        llk_attendees_name_seats(&self->attendees, race_of(self), names);
        llk_race_rename(race_of(self), names);
    }
    llk_host_publish(self);
}

void llk_host_room_set_locked(LlkHostRoom *self, gboolean locked)
{
    LLK_ROOM_TURN(self);

    if (self->door == NULL)
        return;
    self->attendees.locked = !!locked;
    llk_host_publish(self);
}

/* NULL for one who has gone, or once the room has closed. */
static LlkAttendee *find_member(LlkHostRoom *self, LlkMember *member)
{
    return self->door != NULL ? llk_attendees_find(&self->attendees, llk_member_get_id(member))
                              : NULL;
}

const char *llk_host_room_get_real_name(LlkHostRoom *self, LlkMember *member)
{
    const LlkAttendee *attendee = llk_attendees_find(&self->attendees, llk_member_get_id(member));

    return attendee != NULL ? attendee->name : "";
}

gboolean llk_host_room_add_computer(LlkHostRoom *self)
{
    LLK_ROOM_TURN(self);

    if (!llk_host_room_can_add_computer(self))
        return FALSE;
    llk_attendees_add(&self->attendees, "", 1)->facts.computer = TRUE;
    llk_host_publish(self);
    return TRUE;
}

static void follow_removal(LlkHostRoom *self, int seat, gboolean removed)
{
    if (seat != LLK_NO_SEAT)
        llk_referee_set_removed(race_of(self), seat, removed);
    llk_attendees_forget_the_gone(&self->attendees, race_of(self));
    publish_names(self);
    g_signal_emit_by_name(self, "removals-changed", FALSE);
}

void llk_host_room_remove(LlkHostRoom *self, LlkMember *member)
{
    LLK_ROOM_TURN(self);
    LlkAttendee *attendee = find_member(self, member);

    if (attendee == NULL || attendee->facts.host)
        return;

    const int seat = attendee->facts.seat;

    llk_host_hang_up(attendee, "removed");
    attendee->facts.connected = FALSE;
    llk_attendees_remove(&self->attendees, attendee);
    follow_removal(self, seat, TRUE);
}

gboolean llk_host_room_let_back(LlkHostRoom *self, int id)
{
    LLK_ROOM_TURN(self);
    const LlkAttendee *guest =
        self->door != NULL ? llk_attendees_let_back(&self->attendees, id, race_of(self)) : NULL;

    if (guest == NULL)
        return FALSE;
    follow_removal(self, guest->facts.seat, FALSE);
    return TRUE;
}

void llk_host_room_unbar(LlkHostRoom *self, guint32 ip)
{
    llk_attendees_unbar(&self->attendees, ip);
    g_signal_emit_by_name(self, "removals-changed", FALSE);
}

GArray *llk_host_room_list_removed(LlkHostRoom *self)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(LlkRemovedGuest));

    for (guint i = self->attendees.removed->len; i-- > 0;) {
        const LlkAttendee *guest = self->attendees.removed->pdata[i];
        LlkRemovedGuest removed = {guest->facts.id, guest->ip, guest->turned_away,
                                   .player.picture = guest->facts.picture};

        llk_seat_set_name(&removed.player, llk_attendees_get_public_name(&self->attendees, guest));
        g_array_append_val(list, removed);
    }
    return list;
}

void llk_host_room_rename(LlkHostRoom *self, LlkMember *member, const char *name)
{
    LLK_ROOM_TURN(self);
    LlkAttendee *attendee = find_member(self, member);

    if (attendee == NULL)
        return;
    llk_attendees_rename(&self->attendees, attendee, name);
    publish_names(self);
}

void llk_host_room_set_picture_names(LlkHostRoom *self, gboolean go_by_pictures)
{
    LLK_ROOM_TURN(self);

    if (self->door == NULL)
        return;
    self->attendees.go_by_pictures = !!go_by_pictures;
    publish_names(self);
}

void llk_host_room_learn_pictures(LlkHostRoom *self, const char *(*name_picture)(LlkCell picture))
{
    llk_naming_learn_pictures(&self->attendees.naming, name_picture);
}

void llk_host_room_set_head_start(LlkHostRoom *self, LlkMember *member, int seconds)
{
    LLK_ROOM_TURN(self);
    LlkAttendee *attendee = find_member(self, member);

    if (attendee == NULL)
        return;
    attendee->facts.head_start = CLAMP(seconds, 0, LLK_MAX_HEAD_START);
    llk_host_publish(self);
}

gboolean llk_host_room_set_sitting_out(LlkHostRoom *self, gboolean sitting_out)
{
    LLK_ROOM_TURN(self);
    LlkMemberFacts *host = &self->attendees.at[0]->facts;

    if (self->door == NULL || (host->sitting_out && !sitting_out &&
                               !llk_attendees_free_a_seat(&self->attendees, race_of(self))))
        return FALSE;
    host->sitting_out = !!sitting_out;
    llk_host_publish(self);
    return TRUE;
}
