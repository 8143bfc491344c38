#include "net/room-private.h"

#include "game/derived.h"
#include "game/race/referee.h"

typedef struct {
    const LlkNetwork *network;
    guint timer_id;
    LlkRoomState link_state;
    LlkClosure closure;
    GListStore *members;
    LlkMember *own_member;
    LlkRaceOptions options;
    gboolean locked;
    GStrv addresses;
    char *web_address;
    LlkRace *race;
    LlkRaceDriver *driver;
    int n_races;
    int n_changes; /* to the details */
    int known[LLK_MAX_DERIVED];
} LlkRoomPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(LlkRoom, llk_room, G_TYPE_OBJECT)

static LlkRoomPrivate *private_of(LlkRoom *self)
{
    return llk_room_get_instance_private(self);
}

static int get_state(gpointer self)
{
    return (int)llk_room_get_state(self);
}

static int count_races(gpointer self)
{
    return private_of(self)->n_races;
}

static int count_changes(gpointer self)
{
    return private_of(self)->n_changes;
}

static const LlkDerived properties[] = {
    {"state", G_TYPE_INT, get_state},
    {"race", G_TYPE_INT, count_races},
    {"details", G_TYPE_INT, count_changes},
    {0},
};

static void notify_changes(LlkRoom *self)
{
    llk_derived_notify(self, properties, private_of(self)->known);
}

/* A guest may never have heard how it ended. */
static void drop_race(LlkRoom *self)
{
    LlkRoomPrivate *priv = private_of(self);

    if (priv->race != NULL) {
        g_signal_handlers_disconnect_by_data(priv->race, self);
        if (llk_race_is_on(priv->race))
            llk_race_set_contact(priv->race, LLK_CONTACT_LOST);
    }
    g_clear_object(&priv->driver);
    g_clear_object(&priv->race);
}

static void finalize(GObject *object)
{
    LlkRoomPrivate *priv = private_of(LLK_ROOM(object));

    g_clear_handle_id(&priv->timer_id, g_source_remove);
    drop_race(LLK_ROOM(object));
    g_clear_object(&priv->own_member);
    g_object_unref(priv->members);
    g_strfreev(priv->addresses);
    g_free(priv->web_address);
    G_OBJECT_CLASS(llk_room_parent_class)->finalize(object);
}

static void llk_room_class_init(LlkRoomClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    llk_derived_install(G_OBJECT_CLASS(class), properties);
}

static void llk_room_init(LlkRoom *self)
{
    private_of(self)->members = g_list_store_new(LLK_TYPE_MEMBER);
    private_of(self)->addresses = g_new0(char *, 1);
}

LlkRoomTurn *llk_room_begin_turn(gpointer room)
{
    g_object_freeze_notify(room);
    return g_object_ref(room);
}

void llk_room_end_turn(LlkRoomTurn *turn)
{
    g_object_thaw_notify(turn);
    g_object_unref(turn);
}

static gboolean on_timer(gpointer data)
{
    llk_room_tick(data);
    return G_SOURCE_CONTINUE;
}

void llk_room_open(LlkRoom *self, const LlkNetwork *network)
{
    private_of(self)->network = network;
    if (!network->simulated)
        private_of(self)->timer_id = g_timeout_add(LLK_TICK_MS, on_timer, self);
}

void llk_room_tick(LlkRoom *self)
{
    LLK_ROOM_TURN(self);

    if (private_of(self)->closure == LLK_CLOSURE_NONE)
        LLK_ROOM_GET_CLASS(self)->tick(self);
}

void llk_room_set_link_state(LlkRoom *self, LlkRoomState state)
{
    private_of(self)->link_state = state;
    notify_changes(self);
}

void llk_room_close(LlkRoom *self, LlkClosure closure)
{
    g_clear_handle_id(&private_of(self)->timer_id, g_source_remove);
    private_of(self)->closure = closure;
    llk_room_set_link_state(self, LLK_ROOM_CLOSED);
}

void llk_room_leave(LlkRoom *self)
{
    LLK_ROOM_TURN(self);
    LlkRoomPrivate *priv = private_of(self);

    LLK_ROOM_GET_CLASS(self)->leave(self);
    if (priv->closure == LLK_CLOSURE_NONE)
        llk_room_close(self, LLK_CLOSURE_LEFT);
    if (priv->race != NULL)
        llk_referee_end(priv->race);
}

void llk_room_set_addresses(LlkRoom *self, const char *const *addresses)
{
    if (g_strv_equal(addresses, llk_room_get_addresses(self)))
        return;
    g_strfreev(private_of(self)->addresses);
    private_of(self)->addresses = g_strdupv((GStrv)addresses);
    private_of(self)->n_changes++;
    notify_changes(self);
}

void llk_room_set_web_address(LlkRoom *self, const char *address)
{
    if (g_strcmp0(address, private_of(self)->web_address) == 0)
        return;
    g_free(private_of(self)->web_address);
    private_of(self)->web_address = g_strdup(address);
    private_of(self)->n_changes++;
    notify_changes(self);
}

static gboolean options_equal(const LlkRaceOptions *a, const LlkRaceOptions *b)
{
    return a->rivals == b->rivals && a->strength == b->strength && a->items == b->items &&
           llk_list_part_equal(a->thing.part, b->thing.part) && a->thing.next == b->thing.next &&
           a->special_tiles == b->special_tiles && a->is_custom == b->is_custom &&
           a->board.rows == b->board.rows && a->board.columns == b->board.columns &&
           a->board.shape == b->board.shape && a->board.types == b->board.types &&
           a->board.slide == b->board.slide && a->thing.kind == b->thing.kind &&
           g_str_equal(a->thing.title, b->thing.title);
}

/* Both lists are in the order of their ids. */
static void merge_members(GListStore *members, const LlkRoster *roster)
{
    for (guint i = 0;;) {
        g_autoptr(LlkMember) member = g_list_model_get_item(G_LIST_MODEL(members), i);
        const LlkMemberFacts *facts = (int)i < roster->n_members ? &roster->members[i] : NULL;

        if (member != NULL && (facts == NULL || llk_member_get_id(member) < facts->id)) {
            g_list_store_remove(members, i);
        } else if (facts == NULL) {
            return;
        } else if (member != NULL && llk_member_get_id(member) == facts->id) {
            llk_member_update(member, facts);
            i++;
        } else {
            g_autoptr(LlkMember) newcomer = llk_member_new(facts);

            g_list_store_insert(members, i++, newcomer);
        }
    }
}

void llk_room_set_roster(LlkRoom *self, const LlkRoster *roster, int own_id)
{
    LlkRoomPrivate *priv = private_of(self);
    g_autoptr(LlkMember) own = NULL;

    priv->n_changes +=
        priv->locked != roster->locked || !options_equal(&priv->options, &roster->options);
    priv->locked = roster->locked;
    priv->options = roster->options;
    merge_members(priv->members, roster);
    own =
        g_list_model_get_item(G_LIST_MODEL(priv->members), (guint)llk_roster_find(roster, own_id));
    priv->n_changes += g_set_object(&priv->own_member, own);
    notify_changes(self);
}

void llk_room_set_race(LlkRoom *self, LlkRace *race, LlkDriveScope scope)
{
    LlkRoomPrivate *priv = private_of(self);

    drop_race(self);
    priv->race = g_object_ref(race);
    priv->driver = llk_race_driver_new(race, scope);
    g_signal_connect_swapped(race, "notify::phase", G_CALLBACK(notify_changes), self);
    priv->n_races++;
    notify_changes(self);
}

int llk_room_get_own_seat(LlkRoom *self)
{
    LlkRace *race = private_of(self)->race;
    LlkRacer *racer = race != NULL ? llk_race_get_own_racer(race) : NULL;

    return racer != NULL ? llk_racer_get_number(racer) : LLK_NO_SEAT;
}

const LlkNetwork *llk_room_get_network(LlkRoom *self)
{
    return private_of(self)->network;
}

LlkRoomState llk_room_get_state(LlkRoom *self)
{
    const LlkRoomState state = private_of(self)->link_state;

    return state == LLK_ROOM_WAITING && llk_room_has_race_on(self) ? LLK_ROOM_RACING : state;
}

LlkClosure llk_room_get_closure(LlkRoom *self)
{
    return private_of(self)->closure;
}

const char *llk_room_get_reason(LlkRoom *self)
{
    return llk_closure_describe(private_of(self)->closure);
}

GListModel *llk_room_get_members(LlkRoom *self)
{
    return G_LIST_MODEL(private_of(self)->members);
}

LlkMember *llk_room_get_own_member(LlkRoom *self)
{
    return private_of(self)->own_member;
}

const LlkRaceOptions *llk_room_get_options(LlkRoom *self)
{
    return &private_of(self)->options;
}

gboolean llk_room_is_locked(LlkRoom *self)
{
    return private_of(self)->locked;
}

const char *const *llk_room_get_addresses(LlkRoom *self)
{
    return (const char *const *)private_of(self)->addresses;
}

const char *llk_room_get_web_address(LlkRoom *self)
{
    return private_of(self)->web_address;
}

LlkRace *llk_room_get_race(LlkRoom *self)
{
    return private_of(self)->race;
}

LlkRaceDriver *llk_room_get_driver(LlkRoom *self)
{
    return private_of(self)->driver;
}

gboolean llk_room_has_race_on(LlkRoom *self)
{
    return llk_race_is_on(private_of(self)->race);
}
