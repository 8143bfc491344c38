#pragma once

#include "net/channel.h"

/* A room's way in. It listens, and keeps each connection until that has said a sound hello. */
typedef struct LlkDoor LlkDoor;

typedef struct {
    const char *token;
    const char *former; /* a token with which it was removed from some room, or NULL */
    const char *name;
    int picture;
    const char *room;          /* that it was in, or NULL */
    int race_number;           /* of the race that it has, or 0 */
    int n_entries;             /* that it has of that race */
    const char *page_language; /* NULL unless it is a browser */
    gboolean if_away;          /* a page that must not take over from another */
    guint32 ip;
    guint64 arrival; /* rises with each connection */
} LlkHello;

typedef struct {
    /* Takes over the channel. */
    void (*greeted)(gpointer owner, LlkChannel *channel, const LlkHello *hello);
    LlkDescribeFunc describe; /* all but the port */
} LlkDoorHandlers;

/* Fails with a translated error. */
LlkDoor *llk_door_open(const LlkNetwork *network, const LlkDoorHandlers *handlers, gpointer owner,
                       GError **error);
void llk_door_close(LlkDoor *self);

GStrv llk_door_list_addresses(LlkDoor *self);
char *llk_door_dup_web_address(LlkDoor *self, const char *address); /* beside that one, or NULL */
void llk_door_tick(LlkDoor *self);                                  /* every LLK_TICK_MS */
