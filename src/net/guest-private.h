#pragma once

#include "net/channel.h"
#include "net/guest-room.h"
#include "net/room-private.h"
#include "net/ticket.h"

struct _LlkGuestRoom {
    LlkRoom parent_instance;
    LlkAddress address;
    LlkSeat player;
    LlkStore *store;
    LlkTicket *ticket;
    int member_id; /* 0 until the first welcome */
    int ticks;

    LlkChannel *channel; /* NULL between attempts */
    gboolean welcomed;   /* on this channel */
    int absent_ticks;
    int failed_attempts; /* in a row, that were refused or broke before any answer */
    GListModel *found;   /* of LlkFoundRoom, while the host is being looked for */

    /* The race being heard, which becomes the room's once it is up to date. Its own seat's
     * commands are the ticket's. */
    LlkRace *race;
    int n_heard;    /* entries of the host's log */
    guint n_echoed; /* own commands among them */
    guint n_sent;   /* own commands that the host has, or is about to have */
    gint64 promised_ms;
    gboolean live; /* up to date on this channel */
};

/* guest-race.c. Those that take a message return FALSE for one that breaks the rules. */
gboolean llk_guest_take_race(LlkGuestRoom *self, JsonObject *message);
gboolean llk_guest_take_names(LlkGuestRoom *self, JsonObject *message);
gboolean llk_guest_take_entry(LlkGuestRoom *self, JsonObject *message);
gboolean llk_guest_take_clock(LlkGuestRoom *self, JsonObject *message);
void llk_guest_send_commands(LlkGuestRoom *self);
void llk_guest_send_time(LlkGuestRoom *self);
void llk_guest_follow_contact(LlkGuestRoom *self); /* after `live` has changed */
void llk_guest_stop_hearing(LlkGuestRoom *self);
