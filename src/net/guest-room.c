/* A guest's end of the connection, and getting it back. */
#include "net/guest-private.h"

#include "net/found-room.h"

#define RENEW_TICKS 120
/* A busy host turns the oldest stranger away, so one broken first attempt means little. */
#define FIRST_ATTEMPTS 3
/* Another machine may have got the host's old address, so one refusal leaves time for a search. */
#define REFUSED_ATTEMPTS 2

G_DEFINE_FINAL_TYPE(LlkGuestRoom, llk_guest_room, LLK_TYPE_ROOM)

static const LlkNetwork *network_of(LlkGuestRoom *self)
{
    return llk_room_get_network(LLK_ROOM(self));
}

/* `reason` is what the host is told, or NULL. */
static void hang_up(LlkGuestRoom *self, const char *reason)
{
    if (self->channel != NULL)
        llk_channel_close(g_steal_pointer(&self->channel), reason);
    self->welcomed = FALSE;
    self->live = FALSE;
}

static void stop(LlkGuestRoom *self, const char *reason)
{
    hang_up(self, reason);
    llk_guest_stop_hearing(self);
    g_clear_object(&self->found);
}

static void close_room(LlkGuestRoom *self, LlkClosure closure)
{
    g_autofree char *address = llk_address_format(self->address);
    LlkRace *race = llk_room_get_race(LLK_ROOM(self));
    const int seat = llk_room_get_own_seat(LLK_ROOM(self));

    stop(self, NULL);
    /* The seat may still be there, be the other window's, or be in a room at another address. */
    if (closure != LLK_CLOSURE_HOST_LOST && closure != LLK_CLOSURE_NO_ANSWER &&
        closure != LLK_CLOSURE_REPLACED && *self->ticket->room != '\0' &&
        g_str_equal(address, self->ticket->address)) {
        llk_ticket_discard(self->store);
        if (closure == LLK_CLOSURE_REMOVED)
            llk_ticket_save_as_former(self->ticket, self->store, network_of(self)->clock);
    }
    llk_room_close(LLK_ROOM(self), closure);
    if (race == NULL)
        return;
    /* The host hangs up before it writes this entry. */
    if (closure == LLK_CLOSURE_REMOVED && seat != LLK_NO_SEAT)
        llk_race_append(race, &(LlkEntry){LLK_ENTRY_REMOVE, seat,
                                          .n_commands = llk_race_get_lane(race, seat)->n_commands});
    llk_race_set_contact(race, LLK_CONTACT_LOST);
    llk_race_set_paused(race, FALSE);
}

static gboolean take_welcome(LlkGuestRoom *self, JsonObject *message)
{
    LlkReader reader = llk_reader_of(message);
    const char *room = llk_reader_hex(&reader, "room", LLK_ROOM_ID_LENGTH);
    const int member_id = llk_reader_int(&reader, "member", 1, G_MAXINT);
    const gboolean same_room = g_str_equal(room, self->ticket->room);

    llk_reader_int(&reader, "version", LLK_PROTOCOL_VERSION, LLK_PROTOCOL_VERSION);
    if (!reader.ok || (self->member_id != 0 && !same_room))
        return FALSE;
    if (!same_room) {
        g_strlcpy(self->ticket->room, room, sizeof self->ticket->room);
        self->ticket->race_number = 0;
        g_ptr_array_set_size(self->ticket->commands, 0);
    }
    g_free(self->ticket->address);
    self->ticket->address = llk_address_format(self->address);
    llk_ticket_save(self->ticket, self->store, network_of(self)->clock);
    g_clear_object(&self->found);
    self->failed_attempts = 0;
    self->member_id = member_id;
    self->welcomed = TRUE;
    return TRUE;
}

static gboolean take_roster(LlkGuestRoom *self, JsonObject *message)
{
    LlkRoster roster;

    if (!llk_roster_from_message(message, &roster) || llk_roster_find(&roster, self->member_id) < 1)
        return FALSE;
    self->absent_ticks = 0;
    llk_room_set_link_state(LLK_ROOM(self), LLK_ROOM_WAITING);
    llk_room_set_roster(LLK_ROOM(self), &roster, self->member_id);
    return TRUE;
}

static LlkClosure read_bye(JsonObject *message)
{
    static const struct {
        const char *reason;
        LlkClosure closure;
    } known[] = {
        {"closed", LLK_CLOSURE_HOST_LEFT},  {"full", LLK_CLOSURE_FULL},
        {"locked", LLK_CLOSURE_LOCKED},     {"removed", LLK_CLOSURE_REMOVED},
        {"replaced", LLK_CLOSURE_REPLACED}, {"crowded", LLK_CLOSURE_CROWDED},
        {"barred", LLK_CLOSURE_BARRED},
    };
    LlkReader reader = llk_reader_of(message);
    const char *reason = llk_reader_text(&reader, "reason");

    if (g_str_equal(reason, "version"))
        return llk_reader_int(&reader, "version", 0, G_MAXINT) > LLK_PROTOCOL_VERSION
                   ? LLK_CLOSURE_NEWER
                   : LLK_CLOSURE_OLDER;
    for (gsize i = 0; i < G_N_ELEMENTS(known); i++)
        if (g_str_equal(reason, known[i].reason))
            return known[i].closure;
    return LLK_CLOSURE_EXPELLED;
}

static gboolean take(LlkGuestRoom *self, JsonObject *message)
{
    if (!self->welcomed)
        return llk_message_is(message, "welcome") && take_welcome(self, message);
    /* The rules bound a race's entries, and catching up brings them all at once. */
    if (llk_message_is(message, "entry"))
        return llk_guest_take_entry(self, message);
    if (!llk_channel_may_receive(self->channel))
        return FALSE;
    if (llk_message_is(message, "room"))
        return take_roster(self, message);
    if (llk_message_is(message, "race"))
        return llk_guest_take_race(self, message);
    if (llk_message_is(message, "names"))
        return llk_guest_take_names(self, message);
    if (llk_message_is(message, "live") || llk_message_is(message, "clock"))
        return llk_guest_take_clock(self, message);
    return !llk_message_is(message, "welcome");
}

static void distrust(LlkGuestRoom *self)
{
    hang_up(self, "foul");
    close_room(self, self->member_id != 0 ? LLK_CLOSURE_BAD_HOST : LLK_CLOSURE_NO_ROOM);
}

static void on_message(gpointer owner, JsonObject *message)
{
    LlkGuestRoom *self = owner;
    LLK_ROOM_TURN(self);

    if (llk_message_is(message, "bye"))
        close_room(self, read_bye(message));
    else if (!take(self, message))
        distrust(self);
}

static void on_drained(gpointer owner)
{
    llk_guest_send_commands(owner);
}

static void on_quiet(gpointer owner)
{
    llk_guest_send_time(owner);
}

static void on_lost(gpointer owner, LlkFault fault)
{
    LlkGuestRoom *self = owner;
    LLK_ROOM_TURN(self);
    const gboolean was_in = self->member_id != 0;

    if (llk_channel_blame(fault) != NULL) {
        distrust(self);
    } else if (fault == LLK_FAULT_REFUSED &&
               (!was_in || ++self->failed_attempts >= REFUSED_ATTEMPTS)) {
        close_room(self, was_in ? LLK_CLOSURE_HOST_LEFT : LLK_CLOSURE_NO_ROOM);
    } else if (!was_in &&
               (fault != LLK_FAULT_BROKEN || ++self->failed_attempts >= FIRST_ATTEMPTS)) {
        close_room(self, LLK_CLOSURE_NO_ANSWER);
    } else {
        hang_up(self, NULL);
        llk_guest_follow_contact(self);
        if (llk_room_get_state(LLK_ROOM(self)) != LLK_ROOM_CONNECTING)
            llk_room_set_link_state(LLK_ROOM(self), LLK_ROOM_RECONNECTING);
        if (was_in && self->found == NULL)
            self->found = network_of(self)->search(network_of(self));
    }
}

static gboolean dial(LlkGuestRoom *self, GError **error)
{
    static const LlkChannelHandlers handlers = {on_message, on_lost, on_drained, on_quiet};
    const LlkNetwork *network = network_of(self);
    LlkLink *link = network->connect(network, self->address, error);

    if (link == NULL)
        return FALSE;

    g_autoptr(JsonObject) hello = llk_message_new("hello");
    g_autofree char *former = llk_ticket_dup_former(self->store, network->clock);

    json_object_set_int_member(hello, "version", LLK_PROTOCOL_VERSION);
    json_object_set_string_member(hello, "token", self->ticket->token);
    json_object_set_string_member(hello, "name", self->player.name);
    json_object_set_int_member(hello, "picture", CLAMP(self->player.picture, 1, LLK_N_TYPES));
    if (former != NULL)
        json_object_set_string_member(hello, "former", former);
    if (self->member_id != 0)
        json_object_set_string_member(hello, "room", self->ticket->room);
    if (self->race != NULL) {
        json_object_set_int_member(hello, "race", self->ticket->race_number);
        json_object_set_int_member(hello, "entries", self->n_heard);
    }
    self->channel = llk_channel_new(link, network->clock, LLK_MAX_HOST_LINE, &handlers, self);
    llk_channel_send(self->channel, hello);
    return TRUE;
}

static void set_address(LlkGuestRoom *self, LlkAddress address)
{
    g_autofree char *text = llk_address_format(address);

    self->address = address;
    llk_room_set_addresses(LLK_ROOM(self), (const char *const[]){text, NULL});
}

/* Returns whether the room has answered from another address, which is then the one to dial. */
static gboolean follow_host(LlkGuestRoom *self)
{
    for (guint i = 0; self->found != NULL && i < g_list_model_get_n_items(self->found); i++) {
        g_autoptr(LlkFoundRoom) room = g_list_model_get_item(self->found, i);
        LlkAddress address;

        if (g_str_equal(llk_found_room_get_id(room), self->ticket->room) &&
            llk_address_parse(llk_found_room_get_address(room), &address, NULL) &&
            address.ip != self->address.ip) {
            set_address(self, address);
            self->failed_attempts = 0;
            return TRUE;
        }
    }
    return FALSE;
}

/* Only the host can give a place, so it is worth waiting for as long as it keeps a seat. */
static int get_patience_ticks(LlkGuestRoom *self)
{
    LlkRacer *own = self->race != NULL ? llk_race_get_own_racer(self->race) : NULL;

    return own != NULL && !llk_racer_is_done(own) ? LLK_REMEMBER_TICKS : LLK_REJOIN_TICKS;
}

static void tick(LlkRoom *room)
{
    LlkGuestRoom *self = LLK_GUEST_ROOM(room);
    const LlkRoomState state = llk_room_get_state(room);

    if (++self->ticks % RENEW_TICKS == 0 && self->member_id != 0)
        llk_ticket_renew(self->store, network_of(self)->clock);
    if (state == LLK_ROOM_CONNECTING && ++self->absent_ticks > LLK_STALL_TICKS) {
        close_room(self, LLK_CLOSURE_NO_ANSWER);
    } else if (state == LLK_ROOM_RECONNECTING && ++self->absent_ticks > get_patience_ticks(self)) {
        close_room(self, LLK_CLOSURE_HOST_LOST);
    } else if (follow_host(self)) {
        hang_up(self, NULL);
        dial(self, NULL);
    } else if (self->channel != NULL) {
        llk_guest_send_commands(self);
        llk_channel_tick(self->channel);
    } else if (self->absent_ticks % LLK_RETRY_TICKS == 1) {
        dial(self, NULL);
    }
}

static void leave(LlkRoom *room)
{
    LlkGuestRoom *self = LLK_GUEST_ROOM(room);

    /* A host that cannot hear this keeps the seat, perhaps at another address. */
    if (self->welcomed)
        llk_ticket_discard(self->store);
    else
        llk_ticket_decline(self->store);
    stop(self, "left");
}

static void finalize(GObject *object)
{
    LlkGuestRoom *self = LLK_GUEST_ROOM(object);

    stop(self, NULL);
    g_clear_pointer(&self->ticket, llk_ticket_free);
    g_clear_object(&self->store);
    G_OBJECT_CLASS(llk_guest_room_parent_class)->finalize(object);
}

static void llk_guest_room_class_init(LlkGuestRoomClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    LLK_ROOM_CLASS(class)->tick = tick;
    LLK_ROOM_CLASS(class)->leave = leave;
}

static void llk_guest_room_init(LlkGuestRoom *self)
{
}

LlkGuestRoom *llk_guest_room_new(const LlkNetwork *network, const char *address,
                                 const LlkSeat *player, LlkStore *store, GError **error)
{
    g_autoptr(LlkGuestRoom) self = g_object_new(LLK_TYPE_GUEST_ROOM, NULL);
    LlkAddress parsed;

    if (!llk_address_parse(address, &parsed, error))
        return NULL;
    /* The recent room may have moved to this address. */
    self->ticket = llk_ticket_load(store, network->clock);
    if (self->ticket == NULL)
        self->ticket = llk_ticket_new(address);
    self->player = *player;
    llk_seat_set_name(&self->player, player->name);
    g_set_object(&self->store, store);
    llk_room_open(LLK_ROOM(self), network);
    set_address(self, parsed);
    return dial(self, error) ? g_steal_pointer(&self) : NULL;
}

char *llk_guest_room_dup_recent(LlkStore *store, const LlkClock *clock)
{
    g_autoptr(LlkTicket) ticket = llk_ticket_load(store, clock);

    return ticket != NULL ? g_strdup(ticket->address) : NULL;
}
