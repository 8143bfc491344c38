#pragma once

#include "game/race/name.h"
#include "net/browser.h"
#include "net/hosted-race.h"
#include "net/member.h"

/* A member, with what only the host knows. */
typedef struct {
    LlkMemberFacts facts; /* but for the name, which depends on who may see it */
    char typed[LLK_PLAYER_NAME_SIZE];
    char wanted[LLK_PLAYER_NAME_SIZE]; /* that, or the host's choice */
    char name[LLK_PLAYER_NAME_SIZE];   /* that, made unlike the others' */
    char *key;                         /* of the name */
    int absent_ticks;
    gboolean fell_silent; /* rather than hanging up, so its game may be playing on */
    gboolean has_won;     /* the room's race, which its wins include */

    /* A guest's. */
    char token[LLK_TOKEN_LENGTH + 1];
    guint32 ip;
    guint64 arrival;
    gpointer room;       /* for the channel's handlers */
    LlkChannel *channel; /* while it is connected */
    gboolean knows_roster;
    LlkFeed feed;
    LlkBrowser *browser; /* NULL for a guest with a game of its own */

    /* A removed guest's. */
    gboolean bars_address; /* which seemed to be its own */
    gboolean turned_away;  /* someone at that address has been */
    gboolean is_awaited;   /* it was let back in, and has yet to come */
} LlkAttendee;
