#pragma once

#include "game/race/race.h"
#include "net/browser.h"
#include "net/door.h"
#include "net/hosted-race.h"
#include "net/member.h"

/* Who is in the host's room, and who may come in. It sends nothing, and changes no race. */

/* A member, with what only the host knows. */
typedef struct {
    LlkMemberFacts facts;
    int absent_ticks;
    gboolean fell_silent; /* rather than hanging up, so its game may be playing on */

    /* A guest's. */
    char token[LLK_TOKEN_LENGTH + 1];
    guint32 ip;
    guint64 arrival;
    gpointer room;       /* for the channel's handlers */
    LlkChannel *channel; /* while it is connected */
    gboolean knows_roster;
    LlkFeed feed;
    LlkBrowser *browser; /* NULL for a guest with a game of its own */
} LlkAttendee;

typedef struct {
    LlkAttendee *at[LLK_MAX_MEMBERS]; /* the host first */
    int count;
    int last_id;
    gboolean locked;
    GQueue banned; /* tokens that are not let back in */
} LlkAttendees;

void llk_attendees_clear(LlkAttendees *all);

LlkAttendee *llk_attendees_find(const LlkAttendees *all, int id); /* or NULL */

/* There must be a free seat. */
LlkAttendee *llk_attendees_add(LlkAttendees *all, const char *name, int picture);
/* The guest's member, old or new; or NULL and the reason to give it. `race` may be NULL, here and
 * below. */
LlkAttendee *llk_attendees_admit(LlkAttendees *all, const LlkHello *hello, LlkRace *race,
                                 const char **refusal);
/* For good. It stays listed while its seat is in a race that is on. */
void llk_attendees_dismiss(LlkAttendees *all, LlkAttendee *attendee, gboolean bans);
void llk_attendees_forget_the_gone(LlkAttendees *all, LlkRace *race);

gboolean llk_attendees_have_free_seat(const LlkAttendees *all);
gboolean llk_attendees_are_full(const LlkAttendees *all, LlkRace *race); /* even to a person */
gboolean llk_attendees_free_a_seat(LlkAttendees *all, LlkRace *race);

int llk_attendees_count_players(const LlkAttendees *all); /* of the next race */
/* `rivals` has a seat for each computer member. */
void llk_attendees_seat(LlkAttendees *all, LlkRaceSetup *setup, const LlkRaceSetup *rivals);

/* Every LLK_TICK_MS. Returns one who has been away too long to be remembered, or NULL. */
LlkAttendee *llk_attendees_tick(LlkAttendees *all);
/* The seat of an absent guest for whom alone the race has waited long enough, or LLK_NO_SEAT. One
 * that may be playing on, and may have taken another's place, is waited for until it is overdue. */
int llk_attendees_find_holding_up(const LlkAttendees *all, LlkRace *race);
