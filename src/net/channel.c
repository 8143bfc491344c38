#include "net/channel.h"

#include "net/allowance.h"

struct LlkChannel {
    LlkLink *link; /* NULL once freed, while a handler's caller still holds a reference */
    const LlkClock *clock;
    GString *line;
    gsize max_line;
    gboolean overflowed;
    LlkAllowance sending;
    LlkAllowance receiving;
    int quiet_ticks;
    int silent_ticks;
    int stalled_ticks;
    const LlkChannelHandlers *handlers;
    gpointer owner;
};

static void clear(gpointer data)
{
    g_string_free(((LlkChannel *)data)->line, TRUE);
}

static void on_lost(gpointer data, LlkFault fault)
{
    LlkChannel *self = data;

    self->handlers->lost(self->owner, fault);
}

static void end_line(LlkChannel *self)
{
    g_autoptr(JsonObject) message = llk_message_parse(self->line->str, self->line->len);

    g_string_truncate(self->line, 0);
    self->silent_ticks = 0;
    if (message != NULL)
        self->handlers->message(self->owner, message);
    else
        on_lost(self, LLK_FAULT_MALFORMED);
}

static void on_received(gpointer data, const char *bytes, gsize length)
{
    LlkChannel *self = g_rc_box_acquire(data);

    while (length > 0 && self->link != NULL) {
        const char *end = memchr(bytes, '\n', length);
        const gsize part = end != NULL ? (gsize)(end - bytes) : length;

        if (self->line->len + part > self->max_line) {
            on_lost(self, LLK_FAULT_LONG_LINE);
            break;
        }
        g_string_append_len(self->line, bytes, (gssize)part);
        if (end == NULL)
            break;
        bytes += part + 1;
        length -= part + 1;
        end_line(self);
    }
    g_rc_box_release_full(self, clear);
}

static void on_drained(gpointer data)
{
    LlkChannel *self = data;

    self->stalled_ticks = 0;
    if (self->handlers->drained != NULL)
        self->handlers->drained(self->owner);
}

LlkChannel *llk_channel_new(LlkLink *link, const LlkClock *clock, gsize max_line,
                            const LlkChannelHandlers *handlers, gpointer owner)
{
    static const LlkLinkHandlers link_handlers = {on_received, on_drained, on_lost};
    LlkChannel *self = g_rc_box_new0(LlkChannel);

    self->link = link;
    self->clock = clock;
    self->line = g_string_new(NULL);
    self->sending =
        (LlkAllowance){.burst = LLK_MESSAGE_BURST / 3, .per_second = LLK_MESSAGES_PER_SECOND / 2};
    self->receiving =
        (LlkAllowance){.burst = LLK_MESSAGE_BURST, .per_second = LLK_MESSAGES_PER_SECOND};
    llk_channel_hand_over(self, max_line, handlers, owner);
    link->handlers = &link_handlers;
    link->owner = self;
    return self;
}

void llk_channel_hand_over(LlkChannel *self, gsize max_line, const LlkChannelHandlers *handlers,
                           gpointer owner)
{
    self->max_line = max_line;
    self->handlers = handlers;
    self->owner = owner;
}

void llk_channel_close(LlkChannel *self, const char *reason)
{
    if (reason != NULL) {
        g_autoptr(JsonObject) message = llk_message_new("bye");

        json_object_set_string_member(message, "reason", reason);
        if (g_str_equal(reason, "version"))
            json_object_set_int_member(message, "version", LLK_PROTOCOL_VERSION);
        llk_channel_send(self, message);
    }
    self->link->close(self->link);
    self->link = NULL;
    g_rc_box_release_full(self, clear);
}

const char *llk_channel_blame(LlkFault fault)
{
    return fault == LLK_FAULT_LONG_LINE   ? "too-long"
           : fault == LLK_FAULT_MALFORMED ? "malformed"
                                          : NULL;
}

void llk_channel_send_line(LlkChannel *self, const char *line)
{
    const gsize length = strlen(line);

    self->quiet_ticks = 0;
    if (self->link->count_queued(self->link) + length > LLK_MAX_QUEUE)
        self->overflowed = TRUE;
    if (!self->overflowed)
        self->link->write(self->link, line, length);
}

void llk_channel_send(LlkChannel *self, JsonObject *message)
{
    g_autofree char *line = llk_message_format(message);

    llk_channel_send_line(self, line);
}

gboolean llk_channel_is_busy(const LlkChannel *self)
{
    return self->overflowed || self->link->count_queued(self->link) > LLK_BUSY_QUEUE;
}

gboolean llk_channel_may_send(LlkChannel *self)
{
    return llk_allowance_take(&self->sending, self->clock->monotonic_ms(self->clock->data));
}

gboolean llk_channel_may_receive(LlkChannel *self)
{
    return llk_allowance_take(&self->receiving, self->clock->monotonic_ms(self->clock->data));
}

void llk_channel_tick(LlkChannel *self)
{
    self->stalled_ticks = self->link->count_queued(self->link) > 0 ? self->stalled_ticks + 1 : 0;
    if (self->overflowed || self->stalled_ticks > LLK_STALL_TICKS)
        on_lost(self, LLK_FAULT_NOT_READING);
    else if (++self->silent_ticks > LLK_SILENCE_TICKS)
        on_lost(self, LLK_FAULT_SILENT);
    else if (++self->quiet_ticks >= LLK_PING_TICKS && self->handlers->quiet != NULL)
        self->handlers->quiet(self->owner);
    else if (self->quiet_ticks >= LLK_PING_TICKS)
        llk_channel_send_line(self, "{\"type\":\"ping\"}\n");
}
