#pragma once

#include "net/channel.h"
#include "net/host-room.h"
#include "net/room-private.h"

#define LLK_HOST_ID 1

typedef struct LlkVisitor LlkVisitor;

/* A member, with what only the host knows. */
typedef struct {
    LlkMemberFacts facts;
    char token[LLK_TOKEN_LENGTH + 1]; /* a guest's */
    LlkVisitor *visitor;              /* while a guest is connected */
    int absent_ticks;
} LlkAttendee;

/* A connection, which is a stranger's until its hello is accepted. What it has yet to be told is
 * kept as positions, not as text, so one that reads slowly costs no memory. */
struct LlkVisitor {
    LlkHostRoom *host;
    LlkChannel *channel;
    LlkAttendee *attendee;
    int stranger_ticks;
    gboolean knows_roster;
    int race_number;  /* of the race that it has */
    int n_entries;    /* that it has of that race */
    gboolean live;    /* it has been told that it is up to date */
    gint64 live_ms;   /* the race time then */
    gint64 played_ms; /* of its latest command, as its hello said */
};

struct _LlkHostRoom {
    LlkRoom parent_instance;
    LlkStore *store;
    LlkListener *listener; /* NULL once closed */
    char *id;
    int ticks;

    GPtrArray *visitors;
    GPtrArray *attendees; /* the host first */
    GQueue dismissed;     /* tokens that are not let back in */
    int last_member_id;
    gboolean locked;
    LlkRaceOptions options;
    char *roster_line; /* as last published */

    LlkRandom random; /* for deals, never for a secret */
    LlkJob *deal;
    int race_number;
    gboolean has_winner;
    gint64 awake_ms;   /* the race time when this machine was last seen to run */
    gint64 resumed_ms; /* and when it last came out of a stall */
    char *race_text;
    char *entry_line; /* the latest, which nearly every guest is about to be sent */
    int entry_line_index;

    gboolean can_start;
    gboolean can_add_computer;
    gboolean dealing;
};

/* host-room.c */
void llk_host_publish(LlkHostRoom *self); /* after any change to the members or the choices */
void llk_host_report_failure(LlkHostRoom *self, const char *message);

/* host-members.c */
LlkAttendee *llk_host_add_member(LlkHostRoom *self, const char *name, int picture);
LlkAttendee *llk_host_find_token(LlkHostRoom *self, const char *token);
gboolean llk_host_has_dismissed(LlkHostRoom *self, const char *token);
gboolean llk_host_has_free_seat(LlkHostRoom *self);
gboolean llk_host_is_full(LlkHostRoom *self);
gboolean llk_host_free_a_seat(LlkHostRoom *self);
gboolean llk_attendee_plays_next(const LlkAttendee *attendee);
/* For good. `reason` is what a guest is told, or NULL for one who said goodbye. */
void llk_host_dismiss(LlkHostRoom *self, LlkAttendee *attendee, const char *reason);
void llk_host_forget_the_gone(LlkHostRoom *self);
void llk_host_tick_members(LlkHostRoom *self);

/* host-visitors.c */
void llk_host_admit(gpointer host, LlkLink *link);
void llk_host_tick_visitors(LlkHostRoom *self);
void llk_host_update_visitors(LlkHostRoom *self);
void llk_visitor_close(LlkVisitor *visitor, const char *reason); /* NULL says nothing */

/* host-race.c */
void llk_host_send_race(LlkVisitor *visitor);
void llk_host_note_awake(LlkHostRoom *self);

typedef enum {
    LLK_ENTRY_TAKEN,
    LLK_ENTRY_EARLY, /* by as much as a sleep of this machine could explain */
    LLK_ENTRY_FOUL,
} LlkEntryVerdict;

LlkEntryVerdict llk_host_take_entry(LlkVisitor *visitor, JsonObject *message);
