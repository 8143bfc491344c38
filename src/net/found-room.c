#include "net/found-room.h"

#include <glib/gi18n.h>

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

static guint changed_signal;

static void finalize(GObject *object)
{
    g_free(LLK_FOUND_ROOM(object)->address);
    G_OBJECT_CLASS(llk_found_room_parent_class)->finalize(object);
}

static void llk_found_room_class_init(LlkFoundRoomClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", LLK_TYPE_FOUND_ROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void llk_found_room_init(LlkFoundRoom *self)
{
}

static void update(LlkFoundRoom *self, const LlkBeacon *beacon, guint32 ip)
{
    g_autofree char *before = llk_beacon_format(&self->beacon);
    g_autofree char *now = llk_beacon_format(beacon);
    const gboolean changed = ip != self->ip || !g_str_equal(before, now);

    g_free(self->address);
    self->beacon = *beacon;
    self->ip = ip;
    self->address = llk_address_format((LlkAddress){ip, beacon->port});
    self->unanswered = 0;
    if (changed)
        g_signal_emit(self, changed_signal, 0);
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
