#include "net/host-private.h"

#include "net/names.h"
#include "net/properties.h"

#define ADDRESS_TICKS 4

G_DEFINE_FINAL_TYPE(LlkHostRoom, llk_host_room, LLK_TYPE_ROOM)

enum {
    PROP_CAN_START = 1,
    PROP_CAN_ADD_COMPUTER,
    PROP_DEALING,
    N_PROPS,
};

static GParamSpec *props[N_PROPS];
static guint failed_signal;

static void fill_roster(LlkHostRoom *self, LlkRoster *roster)
{
    const gboolean racing = llk_race_is_on(llk_room_get_race(LLK_ROOM(self)));

    *roster = (LlkRoster){self->locked, self->options, .n_members = (int)self->attendees->len};
    roster->options.rivals = 0;
    roster->options.is_custom &= self->options.thing.kind == LLK_RACE_THING_NONE;
    for (int i = 0; i < roster->n_members; i++) {
        LlkMemberFacts *facts = &roster->members[i];

        *facts = ((LlkAttendee *)self->attendees->pdata[i])->facts;
        facts->watching = racing && facts->seat == LLK_NO_SEAT;
        roster->options.rivals += facts->computer;
    }
}

static void update_properties(LlkHostRoom *self)
{
    const gboolean open = self->listener != NULL;
    const gboolean dealing = self->deal != NULL;
    const gboolean can_add_computer = open && llk_host_has_free_seat(self);
    int players = 0;

    for (guint i = 0; i < self->attendees->len; i++)
        players += llk_attendee_plays_next(self->attendees->pdata[i]);

    const gboolean can_start = open && players >= 2 && !dealing;
    const gboolean changed[N_PROPS] = {
        [PROP_CAN_START] = self->can_start != can_start,
        [PROP_CAN_ADD_COMPUTER] = self->can_add_computer != can_add_computer,
        [PROP_DEALING] = self->dealing != dealing,
    };

    self->can_start = can_start;
    self->can_add_computer = can_add_computer;
    self->dealing = dealing;
    llk_notify_changed(self, props, changed, N_PROPS);
}

void llk_host_publish(LlkHostRoom *self)
{
    LlkRoster roster;
    g_autoptr(JsonObject) message = NULL;
    g_autofree char *old_line = self->roster_line;

    fill_roster(self, &roster);
    message = llk_roster_to_message(&roster);
    self->roster_line = llk_message_format(message);
    if (g_strcmp0(old_line, self->roster_line) != 0)
        for (guint i = 0; i < self->visitors->len; i++)
            ((LlkVisitor *)self->visitors->pdata[i])->knows_roster = FALSE;
    llk_host_update_visitors(self);
    update_properties(self);
    llk_room_set_roster(LLK_ROOM(self), &roster, LLK_HOST_ID);
}

void llk_host_report_failure(LlkHostRoom *self, const char *message)
{
    g_signal_emit(self, failed_signal, 0, message);
}

static void describe(gpointer owner, LlkBeacon *beacon)
{
    LlkHostRoom *self = owner;
    const LlkAttendee *host = self->attendees->pdata[0];

    beacon->version = LLK_PROTOCOL_VERSION;
    g_strlcpy(beacon->id, self->id, sizeof beacon->id);
    g_strlcpy(beacon->name, host->facts.name, sizeof beacon->name);
    beacon->port = self->listener->port;
    beacon->picture = host->facts.picture;
    for (guint i = 0; i < self->attendees->len; i++)
        beacon->players += ((LlkAttendee *)self->attendees->pdata[i])->facts.connected;
    beacon->racing = llk_room_get_state(LLK_ROOM(self)) == LLK_ROOM_RACING;
    beacon->locked = self->locked;
    beacon->full = llk_host_is_full(self);
}

static void update_addresses(LlkHostRoom *self)
{
    g_auto(GStrv) addresses = self->listener->list_addresses(self->listener);

    llk_room_set_addresses(LLK_ROOM(self), (const char *const *)addresses);
}

static void tick(LlkRoom *room)
{
    LlkHostRoom *self = LLK_HOST_ROOM(room);
    LlkRace *race = llk_room_get_race(room);

    llk_host_note_awake(self);
    llk_host_tick_visitors(self);
    llk_host_tick_members(self);
    if (llk_race_is_on(race) && llk_race_get_time_ms(race) > LLK_MAX_RACE_MS)
        llk_host_room_end_race(self);
    llk_host_update_visitors(self);
    if (++self->ticks % ADDRESS_TICKS == 0)
        update_addresses(self);
}

static void shut(LlkHostRoom *self)
{
    llk_job_cancel(&self->deal);
    while (self->visitors->len > 0)
        llk_visitor_close(self->visitors->pdata[0], "closed");
    if (self->listener != NULL)
        self->listener->close(self->listener);
    self->listener = NULL;
}

static void leave(LlkRoom *room)
{
    shut(LLK_HOST_ROOM(room));
    update_properties(LLK_HOST_ROOM(room));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    LlkHostRoom *self = LLK_HOST_ROOM(object);

    g_value_set_boolean(value, id == PROP_CAN_START ? self->can_start
                               : id == PROP_DEALING ? self->dealing
                                                    : self->can_add_computer);
}

static void finalize(GObject *object)
{
    LlkHostRoom *self = LLK_HOST_ROOM(object);

    shut(self);
    g_ptr_array_unref(self->visitors);
    g_ptr_array_unref(self->attendees);
    g_queue_clear_full(&self->dismissed, g_free);
    g_clear_object(&self->store);
    g_free(self->id);
    g_free(self->roster_line);
    g_free(self->race_text);
    g_free(self->entry_line);
    G_OBJECT_CLASS(llk_host_room_parent_class)->finalize(object);
}

static void llk_host_room_class_init(LlkHostRoomClass *class)
{
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->finalize = finalize;
    LLK_ROOM_CLASS(class)->tick = tick;
    LLK_ROOM_CLASS(class)->leave = leave;
    props[PROP_CAN_START] = llk_flag_property("can-start");
    props[PROP_CAN_ADD_COMPUTER] = llk_flag_property("can-add-computer");
    props[PROP_DEALING] = llk_flag_property("dealing");
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, props);
    failed_signal = g_signal_new("failed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void llk_host_room_init(LlkHostRoom *self)
{
    self->id = llk_secret_new(LLK_ROOM_ID_LENGTH);
    self->visitors = g_ptr_array_new_with_free_func(g_free);
    self->attendees = g_ptr_array_new_with_free_func(g_free);
}

LlkHostRoom *llk_host_room_new(const LlkNetwork *network, const LlkSeat *player,
                               const LlkRaceOptions *options, LlkStore *store, guint64 seed,
                               GError **error)
{
    static const LlkListenerHandlers handlers = {llk_host_admit, describe};
    g_autoptr(LlkHostRoom) self = g_object_new(LLK_TYPE_HOST_ROOM, NULL);

    self->listener = network->listen(network, &handlers, self, error);
    if (self->listener == NULL)
        return NULL;
    g_set_object(&self->store, store);
    self->random = (LlkRandom){seed};
    self->options = *options;
    llk_race_thing_look_up(&self->options.thing, store, NULL);
    llk_host_add_member(self, player->name, player->picture)->facts.host = TRUE;
    llk_room_open(LLK_ROOM(self), network);
    llk_room_set_link_state(LLK_ROOM(self), LLK_ROOM_WAITING);
    update_addresses(self);
    llk_host_publish(self);
    return g_steal_pointer(&self);
}

void llk_host_room_set_options(LlkHostRoom *self, const LlkRaceOptions *options)
{
    LLK_ROOM_TURN(self);

    if (self->listener == NULL)
        return;
    self->options = *options;
    llk_race_thing_look_up(&self->options.thing, self->store, NULL);
    llk_host_publish(self);
}

void llk_host_room_set_locked(LlkHostRoom *self, gboolean locked)
{
    LLK_ROOM_TURN(self);

    if (self->listener == NULL)
        return;
    self->locked = !!locked;
    llk_host_publish(self);
}

gboolean llk_host_room_can_start(LlkHostRoom *self)
{
    return self->can_start;
}

gboolean llk_host_room_can_add_computer(LlkHostRoom *self)
{
    return self->can_add_computer;
}

gboolean llk_host_room_is_dealing(LlkHostRoom *self)
{
    return self->dealing;
}
