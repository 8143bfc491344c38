#pragma once

#include "game/derived.h"
#include "game/job.h"
#include "net/attendees.h"
#include "net/host-room.h"
#include "net/reporter.h"
#include "net/room-private.h"

struct _LlkHostRoom {
    LlkRoom parent_instance;
    LlkStore *store;
    LlkDoor *door; /* NULL once closed */
    char *id;
    int ticks;
    LlkAttendees attendees;
    LlkRaceOptions options;
    LlkRaceThing dealt_from;
    char *roster_line; /* as last published */

    LlkRandom random; /* for deals, never for a secret */
    LlkJob *deal;
    int race_number;
    LlkHostedRace *hosted; /* NULL before the first */
    LlkReporter *reporter;
    int known[LLK_MAX_DERIVED];
};

static inline LlkRace *race_of(LlkHostRoom *self)
{
    return llk_room_get_race(LLK_ROOM(self));
}

/* host-room.c */
void llk_host_publish(LlkHostRoom *self); /* after any change to the members or the choices */
void llk_host_update_guests(LlkHostRoom *self);
/* `reason` is what a guest is told, or NULL. */
void llk_host_hang_up(LlkAttendee *attendee, const char *reason);
