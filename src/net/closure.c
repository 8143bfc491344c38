#include <glib/gi18n.h>

#include "net/found-room.h"
#include "net/room-private.h"

const char *llk_closure_describe(LlkClosure closure)
{
    switch (closure) {
    case LLK_CLOSURE_LEFT:
        return _("You left the room.");
    case LLK_CLOSURE_NO_ROOM:
        return _("No room is open at that address. Check it against the host’s screen.");
    case LLK_CLOSURE_NO_ANSWER:
        return _("The host did not answer. Check the address, and that both computers are on the "
                 "same network. A firewall on the host’s computer must allow port 21105.");
    case LLK_CLOSURE_FULL:
        return llk_obstacle_describe(LLK_OBSTACLE_FULL);
    case LLK_CLOSURE_CROWDED:
        return _("Too many players in this room share your network address. Connect to the same "
                 "network as the host, and try again.");
    case LLK_CLOSURE_BARRED:
        return _("The host removed a player at your network address. Ask the host to let you in.");
    case LLK_CLOSURE_LOCKED:
        return llk_obstacle_describe(LLK_OBSTACLE_LOCKED);
    case LLK_CLOSURE_OLDER:
        return llk_obstacle_describe(LLK_OBSTACLE_OLDER);
    case LLK_CLOSURE_NEWER:
        return llk_obstacle_describe(LLK_OBSTACLE_NEWER);
    case LLK_CLOSURE_HOST_LEFT:
        return _("The host has closed the room.");
    case LLK_CLOSURE_HOST_LOST:
        return _("The connection to the host was lost.");
    case LLK_CLOSURE_REMOVED:
        return _("The host removed you from the room.");
    case LLK_CLOSURE_REPLACED:
        return _("You joined this room again from another window.");
    case LLK_CLOSURE_EXPELLED:
        return _("The host dropped the connection, because it could not accept what this game "
                 "sent.");
    case LLK_CLOSURE_BAD_HOST:
        return _("The connection was dropped, because the host sent something that breaks the "
                 "rules.");
    case LLK_CLOSURE_NONE:
        break;
    }
    return NULL;
}
