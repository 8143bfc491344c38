#pragma once

#include "net/message.h"
#include "net/network.h"

/* Messages over a link, one a line, with the limits that hold for either end. */
typedef struct LlkChannel LlkChannel;

/* Each may free the channel, and `lost` must. */
typedef struct {
    void (*message)(gpointer owner, JsonObject *message);
    void (*drained)(gpointer owner);
    void (*lost)(gpointer owner, LlkFault fault);
} LlkChannelHandlers;

/* Takes over the link. */
LlkChannel *llk_channel_new(LlkLink *link, const LlkClock *clock, gsize max_line,
                            const LlkChannelHandlers *handlers, gpointer owner);
void llk_channel_free(LlkChannel *self);

void llk_channel_set_max_line(LlkChannel *self, gsize max_line);
guint32 llk_channel_get_peer_ip(const LlkChannel *self);

/* These never call a handler. */
void llk_channel_send(LlkChannel *self, JsonObject *message);
void llk_channel_send_line(LlkChannel *self, const char *line);
void llk_channel_send_bye(LlkChannel *self, const char *reason);

/* Whether what can wait should wait for `drained`. */
gboolean llk_channel_is_busy(const LlkChannel *self);
/* Counts a message against the rate, and says whether it is within it. */
gboolean llk_channel_may_send(LlkChannel *self);
gboolean llk_channel_may_receive(LlkChannel *self);

/* Every LLK_TICK_MS: pings a peer that has heard nothing, and gives up on one that is silent or
 * does not read. */
void llk_channel_tick(LlkChannel *self);
