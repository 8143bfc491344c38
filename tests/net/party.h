#pragma once

#include "bot.h"
#include "net/guest-room.h"
#include "net/host-room.h"
#include "peer.h"
#include "wire.h"

/* Rooms on a simulated network, one to a machine, with the host on machine 0. */
typedef struct {
    Wire *wire;
    guint64 seed; /* of the host's deals */
    LlkRandom random;
    LlkRoom *rooms[WIRE_MACHINES];
    LlkHostRoom *host;
    GPtrArray *peers;
} Party;

Party *party_new_empty(guint64 seed);
/* With a host named Host, and guests named Guest 1 and so on, who are all in. */
Party *party_new(guint64 seed, int guests);
void party_free(Party *party);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Party, party_free)

void party_host(Party *party);
LlkRoom *party_join(Party *party, int machine, LlkStore *store);
/* Ends its game with no goodbye. */
void party_kill(Party *party, int machine);

/* A guest or a host that says what the test likes. The party owns it. */
Peer *party_dial(Party *party, int machine);
Peer *party_greet(Party *party, int machine); /* also says a proper hello, named Peer */
Peer *party_listen(Party *party);

/* Turns the clock, with every timer that is due. */
void party_wait(Party *party, int ms);
/* A 4 by 6 board without items, and past its count. */
void party_start(Party *party);
/* Until that machine's own board is clear, or for so many pairs. */
void party_play(Party *party, int machine, int pairs);
void party_finish(Party *party, int machine);

int party_count_members(Party *party, int machine);
LlkMember *party_member(Party *party, int machine, int index);
LlkMember *party_member_in_seat(Party *party, int machine, int seat); /* or NULL */
LlkRacer *party_racer(Party *party, int machine, int seat);
/* The same members, and the same boards and places, as the host has. */
void party_assert_agrees(Party *party, int machine);

/* In a folder that is this test's and this name's alone, and goes when the program ends. */
LlkStore *party_new_store(const char *name);
