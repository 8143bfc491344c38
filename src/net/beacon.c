#include "net/beacon.h"

#include "core/position.h"
#include "net/message.h"

#define QUERY_TYPE "lianliankan-query"
#define ANSWER_TYPE "lianliankan-room"

char *llk_beacon_format_query(void)
{
    g_autoptr(JsonObject) message = llk_message_new(QUERY_TYPE);
    g_autofree char *text = NULL;

    json_object_set_int_member(message, "version", LLK_PROTOCOL_VERSION);
    text = g_strchomp(llk_message_format(message));
    return g_strdup_printf("%-*s\n", LLK_QUERY_SIZE - 1, text);
}

gboolean llk_beacon_is_query(const char *data, gsize length)
{
    g_autoptr(JsonObject) message =
        length >= LLK_QUERY_SIZE ? llk_message_parse(data, length) : NULL;

    /* Every version is answered, so that its player can be told why the room is of no use. */
    return message != NULL && llk_message_is(message, QUERY_TYPE);
}

char *llk_beacon_format(const LlkBeacon *beacon)
{
    g_autoptr(JsonObject) message = llk_message_new(ANSWER_TYPE);

    json_object_set_int_member(message, "version", beacon->version);
    json_object_set_string_member(message, "room", beacon->id);
    json_object_set_int_member(message, "port", beacon->port);
    json_object_set_string_member(message, "name", beacon->name);
    json_object_set_int_member(message, "picture", beacon->picture);
    json_object_set_int_member(message, "players", beacon->players);
    llk_message_set_flag(message, "racing", beacon->racing);
    llk_message_set_flag(message, "locked", beacon->locked);
    llk_message_set_flag(message, "full", beacon->full);
    return llk_message_format(message);
}

gboolean llk_beacon_parse(const char *data, gsize length, LlkBeacon *beacon)
{
    g_autoptr(JsonObject) message =
        length <= LLK_QUERY_SIZE ? llk_message_parse(data, length) : NULL;
    LlkReader reader = llk_reader_of(message);

    if (message == NULL || !llk_message_is(message, ANSWER_TYPE))
        return FALSE;
    *beacon = (LlkBeacon){.version = llk_reader_int(&reader, "version", 1, G_MAXINT)};
    beacon->port = (guint16)llk_reader_int(&reader, "port", 1, G_MAXUINT16);
    g_strlcpy(beacon->id, llk_reader_hex(&reader, "room", LLK_ROOM_ID_LENGTH), sizeof beacon->id);
    g_strlcpy(beacon->name, llk_reader_name(&reader, "name"), sizeof beacon->name);
    if (beacon->version == LLK_PROTOCOL_VERSION) {
        beacon->picture = llk_reader_int(&reader, "picture", 1, LLK_N_TYPES);
        beacon->players = llk_reader_int(&reader, "players", 0, LLK_MAX_MEMBERS);
        beacon->racing = llk_reader_flag(&reader, "racing");
        beacon->locked = llk_reader_flag(&reader, "locked");
        beacon->full = llk_reader_flag(&reader, "full");
    }
    return reader.ok;
}
