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
    int broken_attempts;

    /* The race being heard, which becomes the room's once it is up to date. Its own seat's
     * commands are the ticket's. */
    LlkRace *race;
    int n_heard;    /* entries of the host's log */
    guint n_echoed; /* own commands among them */
    guint n_sent;   /* own commands that the host has, or is about to have */
    gboolean live;  /* up to date on this channel */
};

/* guest-race.c. The first three return FALSE for a message that breaks the rules. */
gboolean llk_guest_take_race(LlkGuestRoom *self, JsonObject *message);
gboolean llk_guest_take_entry(LlkGuestRoom *self, JsonObject *message);
gboolean llk_guest_take_live(LlkGuestRoom *self, JsonObject *message);
void llk_guest_send_commands(LlkGuestRoom *self);
void llk_guest_stop_hearing(LlkGuestRoom *self);
void llk_guest_race_alone(LlkGuestRoom *self);
