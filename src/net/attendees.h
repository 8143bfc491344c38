#pragma once

#include "net/door.h"
#include "net/naming.h"

/* Who is in the host's room, and who may come in. It sends nothing, and changes no race. */
typedef struct {
    LlkAttendee *at[LLK_MAX_MEMBERS]; /* the host first */
    int count;
    int last_id;
    gboolean locked;
    gboolean go_by_pictures;
    GQueue banned;      /* tokens that broke the rules */
    GPtrArray *removed; /* of LlkAttendee: the guests whom the host put out, the latest last */
    LlkNaming naming;
} LlkAttendees;

void llk_attendees_init(LlkAttendees *all);
void llk_attendees_clear(LlkAttendees *all);

LlkAttendee *llk_attendees_find(const LlkAttendees *all, int id); /* or NULL */

/* There must be a free seat. */
LlkAttendee *llk_attendees_add(LlkAttendees *all, const char *name, int picture);
/* The guest's member, old or new; or NULL and the reason to give it. `race` may be NULL, here and
 * below. */
LlkAttendee *llk_attendees_admit(LlkAttendees *all, const LlkHello *hello, LlkRace *race,
                                 const char **refusal);
/* For good. It stays listed while its seat is in a race that is on, or on the podium, where
 * the host may yet want to rename or remove it. */
void llk_attendees_dismiss(LlkAttendees *all, LlkAttendee *attendee, gboolean bans);
void llk_attendees_forget_the_gone(LlkAttendees *all, LlkRace *race);

/* Takes it off the list at once, and keeps a guest out. It must have no channel. */
void llk_attendees_remove(LlkAttendees *all, LlkAttendee *attendee);
/* Lists a removed guest again, as one who is away. NULL if there is none such, or no seat. */
LlkAttendee *llk_attendees_let_back(LlkAttendees *all, int id, LlkRace *race);
void llk_attendees_unbar(LlkAttendees *all, guint32 ip);
int llk_attendees_count_turned_away(const LlkAttendees *all); /* addresses at which someone was */

void llk_attendees_rename(LlkAttendees *all, LlkAttendee *attendee, const char *name);
/* The name that everyone may see. */
const char *llk_attendees_get_public_name(const LlkAttendees *all, const LlkAttendee *attendee);
/* Those names, for llk_race_rename(). */
void llk_attendees_name_seats(const LlkAttendees *all, LlkRace *race,
                              const char *names[LLK_MAX_SEATS]);
/* Gives the race's win to whoever has it now. */
void llk_attendees_count_win(LlkAttendees *all, LlkRace *race);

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
