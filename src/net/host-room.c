/* A host's room, and its guests' connections. */
#include "net/host-private.h"

#include "game/race/referee.h"
#include "net/secret.h"

#define ADDRESS_TICKS 4

G_DEFINE_FINAL_TYPE(LlkHostRoom, llk_host_room, LLK_TYPE_ROOM)

static guint browser_joined_signal;
static guint removals_signal;

gboolean llk_host_room_can_start(LlkHostRoom *self)
{
    return self->door != NULL && self->deal == NULL &&
           llk_attendees_count_players(&self->attendees) >= 2;
}

gboolean llk_host_room_can_add_computer(LlkHostRoom *self)
{
    return self->door != NULL && llk_attendees_have_free_seat(&self->attendees);
}

gboolean llk_host_room_is_dealing(LlkHostRoom *self)
{
    return self->deal != NULL;
}

static const LlkDerived properties[] = {
    {"can-start", G_TYPE_BOOLEAN, LLK_GETTER(llk_host_room_can_start)},
    {"can-add-computer", G_TYPE_BOOLEAN, LLK_GETTER(llk_host_room_can_add_computer)},
    {"dealing", G_TYPE_BOOLEAN, LLK_GETTER(llk_host_room_is_dealing)},
    {0},
};

static void update_browser(LlkHostRoom *self, LlkAttendee *guest)
{
    if (self->hosted != NULL)
        llk_browser_seat(guest->browser, race_of(self), self->race_number, guest->facts.seat);
    if (!guest->knows_roster)
        llk_browser_note_change(guest->browser);
    guest->knows_roster = TRUE;
}

static void update_guest(LlkAttendee *guest)
{
    LlkHostRoom *self = guest->room;

    if (guest->browser != NULL)
        update_browser(self, guest);
    if (guest->browser != NULL || guest->channel == NULL || llk_channel_is_busy(guest->channel))
        return;
    if (!guest->knows_roster && llk_channel_may_send(guest->channel)) {
        llk_channel_send_line(guest->channel, self->roster_line);
        guest->knows_roster = TRUE;
    }
    if (self->hosted != NULL)
        llk_hosted_race_feed(self->hosted, guest->channel, &guest->feed, guest->facts.seat);
}

void llk_host_update_guests(LlkHostRoom *self)
{
    for (int i = 0; i < self->attendees.count; i++)
        update_guest(self->attendees.at[i]);
}

void llk_host_publish(LlkHostRoom *self)
{
    LlkRoster roster = {self->attendees.locked, self->options, .n_members = self->attendees.count};
    g_autofree char *old_line = self->roster_line;

    roster.options.rivals = 0;
    roster.options.is_custom &= self->options.thing.kind == LLK_RACE_THING_NONE;
    for (int i = 0; i < roster.n_members; i++) {
        LlkMemberFacts *facts = &roster.members[i];

        *facts = self->attendees.at[i]->facts;
        g_strlcpy(facts->name,
                  llk_attendees_get_public_name(&self->attendees, self->attendees.at[i]),
                  sizeof facts->name);
        facts->watching = llk_race_is_on(race_of(self)) && facts->seat == LLK_NO_SEAT;
        roster.options.rivals += facts->computer;
    }

    g_autoptr(JsonObject) message = llk_roster_to_message(&roster);

    self->roster_line = llk_message_format(message);
    if (g_strcmp0(old_line, self->roster_line) != 0)
        for (int i = 0; i < roster.n_members; i++)
            self->attendees.at[i]->knows_roster = FALSE;
    llk_host_update_guests(self);
    llk_reporter_follow_members(self->reporter);
    llk_derived_notify(self, properties, self->known);
    llk_room_set_roster(LLK_ROOM(self), &roster, roster.members[0].id);
}

void llk_host_hang_up(LlkAttendee *attendee, const char *reason)
{
    if (attendee->channel == NULL)
        return;
    if (attendee->browser != NULL)
        llk_browser_disconnect(attendee->browser);
    llk_channel_close(g_steal_pointer(&attendee->channel), reason);
    attendee->facts.connected = FALSE;
}

static void dismiss(LlkHostRoom *self, LlkAttendee *attendee, const char *reason)
{
    llk_host_hang_up(attendee, reason);
    llk_attendees_dismiss(&self->attendees, attendee, reason != NULL);
    if (attendee->facts.seat != LLK_NO_SEAT)
        llk_referee_retire(race_of(self), attendee->facts.seat);
    llk_attendees_forget_the_gone(&self->attendees, race_of(self));
    llk_host_publish(self);
}

static gint64 note_awake(LlkHostRoom *self)
{
    return self->hosted != NULL ? llk_hosted_race_note_awake(self->hosted) : 0;
}

/* Returns the reason to send the guest away with, or NULL. */
static const char *hear(LlkHostRoom *self, LlkAttendee *guest, JsonObject *message)
{
    if (!llk_channel_may_receive(guest->channel))
        return "too-fast";
    if (llk_message_is(message, "hello"))
        return "malformed";
    if (guest->browser != NULL)
        return llk_browser_hear(guest->browser, message, note_awake(self));
    if (self->hosted == NULL)
        return llk_message_is(message, "entry") ? "foul" : NULL;
    return llk_hosted_race_hear(self->hosted, message, &guest->feed, guest->facts.seat) ? NULL
                                                                                        : "foul";
}

static void on_message(gpointer owner, JsonObject *message)
{
    LlkAttendee *guest = owner;
    LlkHostRoom *self = guest->room;
    LLK_ROOM_TURN(self);
    const gboolean leaves = llk_message_is(message, "bye");
    const char *offence = leaves ? NULL : hear(self, guest, message);

    if (leaves || offence != NULL)
        dismiss(self, guest, offence);
}

static void on_drained(gpointer owner)
{
    LlkAttendee *guest = owner;

    if (guest->browser != NULL)
        llk_browser_note_room_to_send(guest->browser);
    else
        update_guest(guest);
}

static void on_lost(gpointer owner, LlkFault fault)
{
    LlkAttendee *guest = owner;
    LLK_ROOM_TURN(guest->room);

    if (llk_channel_blame(fault) != NULL) {
        dismiss(guest->room, guest, llk_channel_blame(fault));
    } else {
        guest->fell_silent = fault != LLK_FAULT_BROKEN && guest->browser == NULL;
        llk_host_hang_up(guest, NULL);
        llk_host_publish(guest->room);
    }
}

static void on_greeted(gpointer owner, LlkChannel *channel, const LlkHello *hello)
{
    static const LlkChannelHandlers handlers = {on_message, on_lost, .drained = on_drained};
    LlkHostRoom *self = owner;
    LLK_ROOM_TURN(self);
    const int turned_away = llk_attendees_count_turned_away(&self->attendees);
    const char *refusal = "closed"; /* it is looking for the room that was here before */
    LlkAttendee *guest = hello->room == NULL || g_str_equal(hello->room, self->id)
                             ? llk_attendees_admit(&self->attendees, hello, race_of(self), &refusal)
                             : NULL;

    /* After a stall, an attempt that the guest has given up can be read after a later one. */
    if (guest == NULL || hello->arrival < guest->arrival) {
        llk_channel_close(channel, guest == NULL ? refusal : NULL);
        if (llk_attendees_count_turned_away(&self->attendees) > turned_away)
            g_signal_emit(self, removals_signal, 0, TRUE);
        return;
    }
    llk_host_hang_up(guest, "replaced");
    if (guest->browser != NULL && guest->room == NULL)
        g_signal_emit(self, browser_joined_signal, 0, guest->browser);
    llk_channel_hand_over(channel, LLK_MAX_GUEST_LINE, &handlers, guest);
    guest->room = self;
    guest->channel = channel;
    guest->arrival = hello->arrival;
    guest->facts.connected = TRUE;
    guest->knows_roster = FALSE;
    guest->feed = (LlkFeed){hello->race_number, .n_entries = hello->n_entries};

    g_autoptr(JsonObject) message = llk_message_new("welcome");

    json_object_set_int_member(message, "version", LLK_PROTOCOL_VERSION);
    json_object_set_string_member(message, "room", self->id);
    json_object_set_int_member(message, "member", guest->facts.id);
    llk_channel_send(channel, message);
    if (guest->browser != NULL)
        llk_browser_connect(guest->browser, channel, hello->page_language);
    llk_host_publish(self);
}

static void describe(gpointer owner, LlkBeacon *beacon)
{
    LlkHostRoom *self = owner;
    const LlkMemberFacts *host = &self->attendees.at[0]->facts;

    beacon->version = LLK_PROTOCOL_VERSION;
    g_strlcpy(beacon->id, self->id, sizeof beacon->id);
    g_strlcpy(beacon->name, llk_attendees_get_public_name(&self->attendees, self->attendees.at[0]),
              sizeof beacon->name);
    beacon->picture = host->picture;
    beacon->players = llk_attendees_count_players(&self->attendees) + host->sitting_out;
    beacon->racing = llk_race_is_on(race_of(self));
    beacon->locked = self->attendees.locked;
    beacon->full = llk_attendees_are_full(&self->attendees, race_of(self));
}

static void update_addresses(LlkHostRoom *self)
{
    g_auto(GStrv) addresses = llk_door_list_addresses(self->door);
    g_autofree char *web_address = llk_door_dup_web_address(self->door, addresses[0]);

    llk_room_set_addresses(LLK_ROOM(self), (const char *const *)addresses);
    llk_room_set_web_address(LLK_ROOM(self), web_address);
}

/* The referee comes last, since a ruling can end the race and so change who is listed. */
static void tick_browsers(LlkHostRoom *self)
{
    const gint64 resumed_ms = note_awake(self);

    for (int i = 0; i < self->attendees.count; i++)
        if (self->attendees.at[i]->browser != NULL)
            llk_browser_tick(self->attendees.at[i]->browser, resumed_ms);
    llk_referee_rule(race_of(self));
}

static void tick_absences(LlkHostRoom *self)
{
    LlkAttendee *overdue = llk_attendees_tick(&self->attendees);
    const int holding_up = llk_attendees_find_holding_up(&self->attendees, race_of(self));

    if (overdue != NULL)
        dismiss(self, overdue, NULL);
    else if (holding_up != LLK_NO_SEAT)
        llk_referee_retire(race_of(self), holding_up);
}

static void tick(LlkRoom *room)
{
    LlkHostRoom *self = LLK_HOST_ROOM(room);

    if (self->hosted != NULL) {
        llk_hosted_race_tick(self->hosted);
        tick_browsers(self);
    }
    llk_door_tick(self->door);
    for (int i = 0; i < self->attendees.count; i++)
        if (self->attendees.at[i]->channel != NULL)
            llk_channel_tick(self->attendees.at[i]->channel);
    /* Phones lock themselves while a teacher explains. */
    if (race_of(self) == NULL || !llk_race_is_paused(race_of(self)))
        tick_absences(self);
    llk_host_update_guests(self);
    if (++self->ticks % ADDRESS_TICKS == 0)
        update_addresses(self);
}

static void shut(LlkHostRoom *self)
{
    llk_job_cancel(&self->deal);
    for (int i = 0; i < self->attendees.count; i++)
        llk_host_hang_up(self->attendees.at[i], "closed");
    g_clear_pointer(&self->door, llk_door_close);
}

static void leave(LlkRoom *room)
{
    shut(LLK_HOST_ROOM(room));
    llk_derived_notify(room, properties, LLK_HOST_ROOM(room)->known);
}

static void finalize(GObject *object)
{
    LlkHostRoom *self = LLK_HOST_ROOM(object);

    shut(self);
    g_clear_pointer(&self->reporter, llk_reporter_free);
    llk_attendees_clear(&self->attendees);
    g_clear_pointer(&self->hosted, llk_hosted_race_free);
    g_clear_object(&self->store);
    g_free(self->id);
    g_free(self->roster_line);
    G_OBJECT_CLASS(llk_host_room_parent_class)->finalize(object);
}

static void llk_host_room_class_init(LlkHostRoomClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    LLK_ROOM_CLASS(class)->tick = tick;
    LLK_ROOM_CLASS(class)->leave = leave;
    llk_derived_install(G_OBJECT_CLASS(class), properties);
    g_signal_new("failed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
    removals_signal = g_signal_new("removals-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST,
                                   0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
    browser_joined_signal =
        g_signal_new("browser-joined", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, LLK_TYPE_BROWSER);
}

static void llk_host_room_init(LlkHostRoom *self)
{
    self->id = llk_secret_new(LLK_ROOM_ID_LENGTH);
    llk_attendees_init(&self->attendees);
}

LlkHostRoom *llk_host_room_new(const LlkNetwork *network, const LlkSeat *player,
                               const LlkRaceOptions *options, LlkStore *store, guint64 seed,
                               GError **error)
{
    static const LlkDoorHandlers handlers = {on_greeted, describe};
    g_autoptr(LlkHostRoom) self = g_object_new(LLK_TYPE_HOST_ROOM, NULL);

    self->door = llk_door_open(network, &handlers, self, error);
    if (self->door == NULL)
        return NULL;
    g_set_object(&self->store, store);
    self->reporter = llk_reporter_new(&self->attendees, store);
    self->random = (LlkRandom){seed};
    llk_attendees_add(&self->attendees, player->name, player->picture)->facts.host = TRUE;
    llk_room_open(LLK_ROOM(self), network);
    llk_room_set_link_state(LLK_ROOM(self), LLK_ROOM_WAITING);
    update_addresses(self);
    llk_host_room_set_options(self, options);
    return g_steal_pointer(&self);
}

void llk_host_room_set_options(LlkHostRoom *self, const LlkRaceOptions *options)
{
    LLK_ROOM_TURN(self);

    if (self->door == NULL)
        return;
    self->options = *options;
    self->options.thing.turns = LLK_TURNS_IN_ROOMS;
    llk_race_thing_look_up(&self->options.thing, self->store, NULL);
    llk_host_publish(self);
}
