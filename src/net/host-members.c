/* Who is in the host's room, and for how long. */
#include "net/host-private.h"

#include "game/race/referee.h"
#include "net/names.h"

#define MAX_DISMISSED 256

static LlkAttendee *attendee_at(LlkHostRoom *self, guint index)
{
    return self->attendees->pdata[index];
}

static LlkRace *race_of(LlkHostRoom *self)
{
    return llk_room_get_race(LLK_ROOM(self));
}

static gboolean is_picture_taken(LlkHostRoom *self, int picture)
{
    for (guint i = 0; i < self->attendees->len; i++)
        if (attendee_at(self, i)->facts.picture == picture)
            return TRUE;
    return FALSE;
}

LlkAttendee *llk_host_add_member(LlkHostRoom *self, const char *name, int picture)
{
    LlkAttendee *attendee = g_new0(LlkAttendee, 1);
    g_autofree char *clean = llk_player_name_clean(name);

    picture = CLAMP(picture, 1, LLK_N_TYPES);
    while (is_picture_taken(self, picture))
        picture = picture % LLK_N_TYPES + 1;
    attendee->facts = (LlkMemberFacts){++self->last_member_id, .picture = picture,
                                       .seat = LLK_NO_SEAT, .connected = TRUE};
    g_strlcpy(attendee->facts.name, clean, sizeof attendee->facts.name);
    g_ptr_array_add(self->attendees, attendee);
    return attendee;
}

LlkAttendee *llk_host_find_token(LlkHostRoom *self, const char *token)
{
    for (guint i = 0; i < self->attendees->len; i++)
        if (llk_secret_equal(token, attendee_at(self, i)->token))
            return attendee_at(self, i);
    return NULL;
}

gboolean llk_host_has_dismissed(LlkHostRoom *self, const char *token)
{
    for (const GList *link = self->dismissed.head; link != NULL; link = link->next)
        if (llk_secret_equal(token, link->data))
            return TRUE;
    return FALSE;
}

gboolean llk_attendee_plays_next(const LlkAttendee *attendee)
{
    return attendee->facts.connected && !attendee->facts.sitting_out;
}

static gboolean is_racing(LlkHostRoom *self, const LlkAttendee *attendee)
{
    return attendee->facts.seat != LLK_NO_SEAT &&
           !llk_racer_is_done(llk_race_get_racer(race_of(self), attendee->facts.seat));
}

gboolean llk_host_has_free_seat(LlkHostRoom *self)
{
    return (int)self->attendees->len - attendee_at(self, 0)->facts.sitting_out < LLK_MAX_PLAYERS;
}

/* Who gives way to a person: one who has left, else a computer, else one who is away and is not
 * racing. A computer's seat plays on without its member. */
static LlkAttendee *find_spare(LlkHostRoom *self)
{
    LlkAttendee *spare = NULL;
    int best = 0;

    for (guint i = 0; i < self->attendees->len; i++) {
        LlkAttendee *attendee = attendee_at(self, i);
        const int rank = attendee->facts.left ? 3
                         : attendee->facts.computer
                             ? 2
                             : !attendee->facts.connected && !is_racing(self, attendee);

        if (rank > 0 && rank >= best) {
            spare = attendee;
            best = rank;
        }
    }
    return spare;
}

gboolean llk_host_is_full(LlkHostRoom *self)
{
    return !llk_host_has_free_seat(self) && find_spare(self) == NULL;
}

gboolean llk_host_free_a_seat(LlkHostRoom *self)
{
    return llk_host_has_free_seat(self) || g_ptr_array_remove(self->attendees, find_spare(self));
}

void llk_host_forget_the_gone(LlkHostRoom *self)
{
    for (guint i = self->attendees->len; i-- > 0;) {
        const LlkMemberFacts *facts = &attendee_at(self, i)->facts;

        if (facts->left && (facts->seat == LLK_NO_SEAT || !llk_race_is_on(race_of(self))))
            g_ptr_array_remove_index(self->attendees, i);
    }
}

void llk_host_dismiss(LlkHostRoom *self, LlkAttendee *attendee, const char *reason)
{
    const int seat = attendee->facts.seat;

    if (attendee->visitor != NULL)
        llk_visitor_close(attendee->visitor, reason);
    if (reason != NULL && *attendee->token != '\0')
        g_queue_push_tail(&self->dismissed, g_strdup(attendee->token));
    if (self->dismissed.length > MAX_DISMISSED)
        g_free(g_queue_pop_head(&self->dismissed));
    *attendee->token = '\0';
    attendee->facts.connected = FALSE;
    attendee->facts.left = TRUE;
    if (seat != LLK_NO_SEAT)
        llk_referee_retire(race_of(self), seat);
    llk_host_forget_the_gone(self);
    llk_host_publish(self);
}

/* At most one of them goes in a tick, since that changes the list. */
void llk_host_tick_members(LlkHostRoom *self)
{
    LlkAttendee *overdue = NULL;
    LlkAttendee *holding_up = NULL;
    gboolean others_race = FALSE;

    for (guint i = 0; i < self->attendees->len; i++) {
        LlkAttendee *attendee = attendee_at(self, i);

        attendee->absent_ticks = attendee->facts.connected ? 0 : attendee->absent_ticks + 1;
        if (attendee->absent_ticks > LLK_REMEMBER_TICKS && !attendee->facts.left)
            overdue = attendee;
        if (is_racing(self, attendee) && attendee->absent_ticks > LLK_HOLD_SEAT_TICKS)
            holding_up = attendee;
        else if (is_racing(self, attendee))
            others_race = TRUE;
    }
    if (overdue != NULL)
        llk_host_dismiss(self, overdue, NULL);
    else if (holding_up != NULL && !others_race)
        llk_referee_retire(race_of(self), holding_up->facts.seat);
}

/* NULL for one who has gone, or once the room has closed. */
static LlkAttendee *find_member(LlkHostRoom *self, LlkMember *member)
{
    for (guint i = 0; self->listener != NULL && i < self->attendees->len; i++)
        if (attendee_at(self, i)->facts.id == llk_member_get_id(member))
            return attendee_at(self, i);
    return NULL;
}

gboolean llk_host_room_add_computer(LlkHostRoom *self)
{
    LLK_ROOM_TURN(self);

    if (!self->can_add_computer)
        return FALSE;
    llk_host_add_member(self, "", 1)->facts.computer = TRUE;
    llk_host_publish(self);
    return TRUE;
}

void llk_host_room_remove(LlkHostRoom *self, LlkMember *member)
{
    LLK_ROOM_TURN(self);
    LlkAttendee *attendee = find_member(self, member);

    if (attendee != NULL && !attendee->facts.host)
        llk_host_dismiss(self, attendee, "removed");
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
    LlkMemberFacts *host = &attendee_at(self, 0)->facts;

    if (self->listener == NULL ||
        (host->sitting_out && !sitting_out && !llk_host_free_a_seat(self)))
        return FALSE;
    host->sitting_out = !!sitting_out;
    llk_host_publish(self);
    return TRUE;
}
