#include "net/found-room.h"

#include <glib/gi18n.h>

#include "net/properties.h"

/* A room that answers at several addresses keeps its first until that misses this many queries. */
#define LOYALTY 3

struct _LlkFoundRoom {
    GObject parent_instance;
    LlkBeacon beacon;
    guint32 ip;
    char *address;
    int unanswered;
};

G_DEFINE_FINAL_TYPE(LlkFoundRoom, llk_found_room, G_TYPE_OBJECT)

enum {
    PROP_NAME = 1,
    PROP_PICTURE,
    PROP_PLAYERS,
    PROP_RACING,
    PROP_ADDRESS,
    PROP_OBSTACLE,
    PROP_REASON,
    N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    LlkFoundRoom *self = LLK_FOUND_ROOM(object);

    switch (id) {
    case PROP_NAME:
        g_value_set_string(value, self->beacon.name);
        break;
    case PROP_PICTURE:
        g_value_set_int(value, self->beacon.picture);
        break;
    case PROP_PLAYERS:
        g_value_set_int(value, self->beacon.players);
        break;
    case PROP_RACING:
        g_value_set_boolean(value, self->beacon.racing);
        break;
    case PROP_ADDRESS:
        g_value_set_string(value, self->address);
        break;
    case PROP_OBSTACLE:
        g_value_set_int(value, (int)llk_found_room_get_obstacle(self));
        break;
    case PROP_REASON:
        g_value_set_string(value, llk_found_room_get_reason(self));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void finalize(GObject *object)
{
    g_free(LLK_FOUND_ROOM(object)->address);
    G_OBJECT_CLASS(llk_found_room_parent_class)->finalize(object);
}

static void llk_found_room_class_init(LlkFoundRoomClass *class)
{
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->finalize = finalize;
    props[PROP_NAME] = llk_text_property("name");
    props[PROP_PICTURE] = llk_int_property("picture");
    props[PROP_PLAYERS] = llk_int_property("players");
    props[PROP_RACING] = llk_flag_property("racing");
    props[PROP_ADDRESS] = llk_text_property("address");
    props[PROP_OBSTACLE] = llk_int_property("obstacle");
    props[PROP_REASON] = llk_text_property("reason");
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, props);
}

static void llk_found_room_init(LlkFoundRoom *self)
{
}

static void update(LlkFoundRoom *self, const LlkBeacon *beacon, guint32 ip)
{
    const LlkBeacon old = self->beacon;
    const LlkObstacle old_obstacle = llk_found_room_get_obstacle(self);
    g_autofree char *old_address = self->address;

    self->beacon = *beacon;
    self->ip = ip;
    self->address = llk_address_format((LlkAddress){ip, beacon->port});
    self->unanswered = 0;

    const gboolean changed[N_PROPS] = {
        [PROP_NAME] = !g_str_equal(old.name, beacon->name),
        [PROP_PICTURE] = old.picture != beacon->picture,
        [PROP_PLAYERS] = old.players != beacon->players,
        [PROP_RACING] = old.racing != beacon->racing,
        [PROP_ADDRESS] = g_strcmp0(old_address, self->address) != 0,
        [PROP_OBSTACLE] = old_obstacle != llk_found_room_get_obstacle(self),
        [PROP_REASON] = old_obstacle != llk_found_room_get_obstacle(self),
    };

    llk_notify_changed(self, props, changed, N_PROPS);
}

LlkFoundRoom *llk_found_room_new(const LlkBeacon *beacon, guint32 ip)
{
    LlkFoundRoom *self = g_object_new(LLK_TYPE_FOUND_ROOM, NULL);

    update(self, beacon, ip);
    return self;
}

gboolean llk_found_room_hear(LlkFoundRoom *self, const LlkBeacon *beacon, guint32 ip)
{
    if (!g_str_equal(self->beacon.id, beacon->id))
        return FALSE;
    if (ip == self->ip || self->unanswered >= LOYALTY)
        update(self, beacon, ip);
    return TRUE;
}

int llk_found_room_count_query(LlkFoundRoom *self)
{
    return ++self->unanswered;
}

const char *llk_found_room_get_id(LlkFoundRoom *self)
{
    return self->beacon.id;
}

const char *llk_found_room_get_name(LlkFoundRoom *self)
{
    return self->beacon.name;
}

int llk_found_room_get_picture(LlkFoundRoom *self)
{
    return self->beacon.picture;
}

int llk_found_room_get_players(LlkFoundRoom *self)
{
    return self->beacon.players;
}

gboolean llk_found_room_is_racing(LlkFoundRoom *self)
{
    return self->beacon.racing;
}

const char *llk_found_room_get_address(LlkFoundRoom *self)
{
    return self->address;
}

LlkObstacle llk_found_room_get_obstacle(LlkFoundRoom *self)
{
    if (self->beacon.version != LLK_PROTOCOL_VERSION)
        return self->beacon.version < LLK_PROTOCOL_VERSION ? LLK_OBSTACLE_OLDER
                                                           : LLK_OBSTACLE_NEWER;
    if (self->beacon.locked)
        return LLK_OBSTACLE_LOCKED;
    return self->beacon.full ? LLK_OBSTACLE_FULL : LLK_OBSTACLE_NONE;
}

const char *llk_found_room_get_reason(LlkFoundRoom *self)
{
    return llk_obstacle_describe(llk_found_room_get_obstacle(self));
}

const char *llk_obstacle_describe(LlkObstacle obstacle)
{
    switch (obstacle) {
    case LLK_OBSTACLE_FULL:
        return _("The room is full.");
    case LLK_OBSTACLE_LOCKED:
        return _("The host has locked the room.");
    case LLK_OBSTACLE_OLDER:
        return _("The host has an older version of the game, and needs to update it.");
    case LLK_OBSTACLE_NEWER:
        return _("The host has a newer version of the game. Update yours to join.");
    case LLK_OBSTACLE_NONE:
        break;
    }
    return NULL;
}
