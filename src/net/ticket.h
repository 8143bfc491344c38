#pragma once

#include "game/clock.h"
#include "net/protocol.h"
#include "store/player/store.h"

/* What gets a guest's seat and board back after its game was killed. */
typedef struct {
    char *address;
    char room[LLK_ROOM_ID_LENGTH + 1]; /* empty until the host has said welcome */
    char token[LLK_TOKEN_LENGTH + 1];
    int race_number;
    gboolean is_declined; /* the player chose not to go back */
    GPtrArray *commands;  /* the seat's entries in that race, as text */
} LlkTicket;

/* With a new token. */
LlkTicket *llk_ticket_new(const char *address);
void llk_ticket_free(LlkTicket *ticket);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkTicket, llk_ticket_free)

/* The store keeps one ticket, as a journal. These do nothing with no store. */
LlkTicket *llk_ticket_load(LlkStore *store, const LlkClock *clock); /* NULL unless it is recent */
void llk_ticket_save(const LlkTicket *ticket, LlkStore *store, const LlkClock *clock);
void llk_ticket_add_command(LlkTicket *ticket, LlkStore *store, const char *text);
void llk_ticket_renew(LlkStore *store, const LlkClock *clock);
void llk_ticket_decline(LlkStore *store); /* until it is saved again */
void llk_ticket_discard(LlkStore *store);

/* The token with which the player was last removed from a room, by which that room knows them
 * again. It is kept apart from the ticket, for a day. */
void llk_ticket_save_as_former(const LlkTicket *ticket, LlkStore *store, const LlkClock *clock);
char *llk_ticket_dup_former(LlkStore *store, const LlkClock *clock); /* or NULL */
