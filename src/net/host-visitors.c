/* The host's end of each connection. */
#include "net/host-private.h"

void llk_visitor_close(LlkVisitor *visitor, const char *reason)
{
    if (reason != NULL)
        llk_channel_send_bye(visitor->channel, reason);
    llk_channel_free(visitor->channel);
    if (visitor->attendee != NULL) {
        visitor->attendee->visitor = NULL;
        visitor->attendee->facts.connected = FALSE;
    }
    g_ptr_array_remove(visitor->host->visitors, visitor);
}

static void expel(LlkVisitor *visitor, const char *reason)
{
    if (visitor->attendee != NULL)
        llk_host_dismiss(visitor->host, visitor->attendee, reason);
    else
        llk_visitor_close(visitor, reason);
}

static void update(LlkVisitor *visitor)
{
    if (visitor->attendee == NULL || llk_channel_is_busy(visitor->channel))
        return;
    if (!visitor->knows_roster && llk_channel_may_send(visitor->channel)) {
        llk_channel_send_line(visitor->channel, visitor->host->roster_line);
        visitor->knows_roster = TRUE;
    }
    llk_host_send_race(visitor);
}

void llk_host_update_visitors(LlkHostRoom *self)
{
    for (guint i = 0; i < self->visitors->len; i++)
        update(self->visitors->pdata[i]);
}

/* The newcomer's member, or NULL and what to tell it. */
static LlkAttendee *find_place(LlkHostRoom *host, LlkReader *hello, const char **refusal)
{
    const char *token = llk_reader_hex(hello, "token", LLK_TOKEN_LENGTH);
    const char *name = llk_reader_name(hello, "name");
    const int picture = llk_reader_int(hello, "picture", 1, LLK_N_TYPES);
    const char *room = llk_reader_has(hello, "room") ? llk_reader_text(hello, "room") : host->id;
    LlkAttendee *attendee = hello->ok ? llk_host_find_token(host, token) : NULL;

    *refusal = NULL;
    if (!hello->ok)
        *refusal = "malformed";
    else if (!g_str_equal(room, host->id))
        *refusal = "closed"; /* it is looking for the room that was here before */
    else if (attendee != NULL)
        return attendee;
    else if (llk_host_has_dismissed(host, token))
        *refusal = "removed";
    else if (host->locked)
        *refusal = "locked";
    else if (!llk_host_free_a_seat(host))
        *refusal = "full";
    if (*refusal != NULL)
        return NULL;
    attendee = llk_host_add_member(host, name, picture);
    g_strlcpy(attendee->token, token, sizeof attendee->token);
    return attendee;
}

static void welcome(LlkVisitor *visitor, LlkAttendee *attendee)
{
    g_autoptr(JsonObject) message = llk_message_new("welcome");

    if (attendee->visitor != NULL)
        llk_visitor_close(attendee->visitor, "replaced");
    visitor->attendee = attendee;
    attendee->visitor = visitor;
    attendee->facts.connected = TRUE;
    llk_channel_set_max_line(visitor->channel, LLK_MAX_GUEST_LINE);
    json_object_set_int_member(message, "version", LLK_PROTOCOL_VERSION);
    json_object_set_string_member(message, "room", visitor->host->id);
    json_object_set_int_member(message, "member", attendee->facts.id);
    llk_channel_send(visitor->channel, message);
    llk_host_publish(visitor->host);
}

static void refuse_version(LlkVisitor *visitor)
{
    g_autoptr(JsonObject) message = llk_message_new("bye");

    json_object_set_string_member(message, "reason", "version");
    json_object_set_int_member(message, "version", LLK_PROTOCOL_VERSION);
    llk_channel_send(visitor->channel, message);
    llk_visitor_close(visitor, NULL);
}

static void take_hello(LlkVisitor *visitor, JsonObject *message)
{
    LlkHostRoom *host = visitor->host;
    LlkReader hello = llk_reader_of(message);
    const char *refusal;

    if (llk_reader_int(&hello, "version", 1, G_MAXINT) != LLK_PROTOCOL_VERSION && hello.ok) {
        refuse_version(visitor);
        return;
    }
    if (llk_reader_has(&hello, "race")) {
        visitor->race_number = llk_reader_int(&hello, "race", 1, G_MAXINT);
        visitor->n_entries = llk_reader_int(&hello, "entries", 0, G_MAXINT);
    }
    if (llk_reader_has(&hello, "played"))
        visitor->played_ms = llk_reader_int(&hello, "played", 0, G_MAXINT);

    LlkAttendee *attendee = find_place(host, &hello, &refusal);

    if (attendee != NULL)
        welcome(visitor, attendee);
    else
        llk_visitor_close(visitor, refusal);
}

static void take_entry(LlkVisitor *visitor, JsonObject *message)
{
    LlkHostRoom *host = visitor->host;
    const LlkEntryVerdict verdict = llk_host_take_entry(visitor, message);

    if (verdict == LLK_ENTRY_FOUL) {
        expel(visitor, "foul");
    } else if (verdict == LLK_ENTRY_EARLY) {
        /* It dials again, is told the time, and sends the command when that is due. */
        llk_visitor_close(visitor, NULL);
        llk_host_publish(host);
    }
}

static void on_message(gpointer owner, JsonObject *message)
{
    LlkVisitor *visitor = owner;
    LLK_ROOM_TURN(visitor->host);
    const gboolean is_hello = llk_message_is(message, "hello");

    if (!llk_channel_may_receive(visitor->channel))
        expel(visitor, "too-fast");
    else if (visitor->attendee == NULL && is_hello)
        take_hello(visitor, message);
    else if (visitor->attendee == NULL || is_hello)
        expel(visitor, "malformed");
    else if (llk_message_is(message, "bye"))
        expel(visitor, NULL);
    else if (llk_message_is(message, "entry"))
        take_entry(visitor, message);
}

static void on_drained(gpointer owner)
{
    update(owner);
}

static void on_lost(gpointer owner, LlkFault fault)
{
    LlkVisitor *visitor = owner;
    LlkHostRoom *host = visitor->host;
    LLK_ROOM_TURN(host);

    if (fault == LLK_FAULT_LONG_LINE || fault == LLK_FAULT_MALFORMED) {
        expel(visitor, fault == LLK_FAULT_LONG_LINE ? "too-long" : "malformed");
        return;
    }

    const gboolean was_member = visitor->attendee != NULL;

    llk_visitor_close(visitor, NULL);
    if (was_member)
        llk_host_publish(host);
}

/* The oldest stranger makes way, so that those who only wait cannot bar the door. */
static void make_way(LlkHostRoom *self, guint32 ip)
{
    LlkVisitor *oldest = NULL;
    LlkVisitor *oldest_alike = NULL;
    int strangers = 0;
    int alike = 0;

    for (guint i = self->visitors->len; i-- > 0;) {
        LlkVisitor *visitor = self->visitors->pdata[i];

        if (visitor->attendee != NULL)
            continue;
        oldest = visitor;
        strangers++;
        if (llk_channel_get_peer_ip(visitor->channel) == ip) {
            oldest_alike = visitor;
            alike++;
        }
    }
    if (alike >= LLK_MAX_STRANGERS_PER_ADDRESS)
        llk_visitor_close(oldest_alike, NULL);
    else if (strangers >= LLK_MAX_STRANGERS)
        llk_visitor_close(oldest, NULL);
}

void llk_host_admit(gpointer host, LlkLink *link)
{
    static const LlkChannelHandlers handlers = {on_message, on_drained, on_lost};
    LlkHostRoom *self = host;
    LlkVisitor *visitor = g_new0(LlkVisitor, 1);

    make_way(self, link->peer_ip);
    visitor->host = self;
    visitor->channel = llk_channel_new(link, llk_room_get_network(LLK_ROOM(self))->clock,
                                       LLK_MAX_HELLO_LINE, &handlers, visitor);
    g_ptr_array_add(self->visitors, visitor);
}

void llk_host_tick_visitors(LlkHostRoom *self)
{
    /* Backwards, since each may go. */
    for (guint i = self->visitors->len; i-- > 0;) {
        LlkVisitor *visitor = self->visitors->pdata[i];

        if (visitor->attendee != NULL)
            llk_channel_tick(visitor->channel);
        else if (++visitor->stranger_ticks > LLK_GREETING_TICKS)
            llk_visitor_close(visitor, NULL);
    }
}
