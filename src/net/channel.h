#pragma once

#include "net/message.h"
#include "net/network.h"

/* Messages over a link, one a line, with the limits that hold for either end. */
typedef struct LlkChannel LlkChannel;

/* The first two may close the channel, and `lost` must. The others may be NULL. */
typedef struct {
    void (*message)(gpointer owner, JsonObject *message);
    void (*lost)(gpointer owner, LlkFault fault);
    void (*drained)(gpointer owner);
    void (*quiet)(gpointer owner); /* sends something, in place of a ping */
} LlkChannelHandlers;

/* Takes over the link. */
LlkChannel *llk_channel_new(LlkLink *link, const LlkClock *clock, gsize max_line,
                            const LlkChannelHandlers *handlers, gpointer owner);
void llk_channel_hand_over(LlkChannel *self, gsize max_line, const LlkChannelHandlers *handlers,
                           gpointer owner);
/* Frees it, after a `bye` unless `reason` is NULL. */
void llk_channel_close(LlkChannel *self, const char *reason);

/* For a `bye` to the peer that caused the fault, or NULL if the link is to blame. */
const char *llk_channel_blame(LlkFault fault);

/* These never call a handler. */
void llk_channel_send(LlkChannel *self, JsonObject *message);
void llk_channel_send_line(LlkChannel *self, const char *line);

/* Whether what can wait should wait for `drained`. */
gboolean llk_channel_is_busy(const LlkChannel *self);
/* Counts a message against the rate, and says whether it is within it. */
gboolean llk_channel_may_send(LlkChannel *self);
gboolean llk_channel_may_receive(LlkChannel *self);

/* Every LLK_TICK_MS: pings a peer that has heard nothing, and gives up on one that is silent or
 * does not read. */
void llk_channel_tick(LlkChannel *self);
