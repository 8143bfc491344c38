#include "net/message.h"

#include "game/race/name.h"
#include "net/protocol.h"
#include "net/secret.h"
#include "store/json-syntax.h"

JsonObject *llk_message_new(const char *type)
{
    JsonObject *message = json_object_new();

    json_object_set_string_member(message, "type", type);
    return message;
}

JsonObject *llk_message_parse(const char *text, gsize length)
{
    const char *at = text;

    /* This also rules out a NUL. */
    if (length == 0 || !g_utf8_validate_len(text, length, NULL) ||
        !llk_json_skip_value(&at, text + length, LLK_MAX_NESTING) || at != text + length)
        return NULL;

    g_autoptr(JsonParser) parser = json_parser_new();

    if (!json_parser_load_from_data(parser, text, (gssize)length, NULL) ||
        !JSON_NODE_HOLDS_OBJECT(json_parser_get_root(parser)))
        return NULL;

    LlkReader reader = llk_reader_of(json_node_get_object(json_parser_get_root(parser)));

    llk_reader_text(&reader, "type");
    return reader.ok ? json_object_ref(reader.object) : NULL;
}

char *llk_message_format(JsonObject *message)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), message);
    g_autofree char *text = json_to_string(node, FALSE);

    return g_strconcat(text, "\n", NULL);
}

gboolean llk_message_is(JsonObject *message, const char *type)
{
    return g_str_equal(json_object_get_string_member(message, "type"), type);
}

void llk_message_set_flag(JsonObject *message, const char *name, gboolean value)
{
    if (value)
        json_object_set_boolean_member(message, name, TRUE);
}

LlkReader llk_reader_of(JsonObject *object)
{
    return (LlkReader){object, object != NULL};
}

LlkReader llk_reader_of_element(JsonArray *array, guint index)
{
    JsonNode *node = json_array_get_element(array, index);

    return llk_reader_of(JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL);
}

gboolean llk_reader_has(const LlkReader *reader, const char *name)
{
    return reader->object != NULL && json_object_has_member(reader->object, name);
}

static JsonNode *find(LlkReader *reader, const char *name, GType type)
{
    JsonNode *node = reader->object != NULL ? json_object_get_member(reader->object, name) : NULL;

    if (node != NULL && json_node_get_value_type(node) == type)
        return node;
    reader->ok = FALSE;
    return NULL;
}

LlkReader llk_reader_of_member(LlkReader *reader, const char *name)
{
    JsonNode *node = find(reader, name, JSON_TYPE_OBJECT);

    return llk_reader_of(node != NULL ? json_node_get_object(node) : NULL);
}

int llk_reader_int(LlkReader *reader, const char *name, int min, int max)
{
    JsonNode *node = find(reader, name, G_TYPE_INT64);
    const gint64 value = node != NULL ? json_node_get_int(node) : min;

    if (value >= min && value <= max)
        return (int)value;
    reader->ok = FALSE;
    return min;
}

gboolean llk_reader_flag(LlkReader *reader, const char *name)
{
    JsonNode *node = llk_reader_has(reader, name) ? find(reader, name, G_TYPE_BOOLEAN) : NULL;

    return node != NULL && json_node_get_boolean(node);
}

const char *llk_reader_text(LlkReader *reader, const char *name)
{
    JsonNode *node = find(reader, name, G_TYPE_STRING);

    return node != NULL ? json_node_get_string(node) : "";
}

static const char *text_if(LlkReader *reader, const char *text, gboolean acceptable)
{
    reader->ok = reader->ok && acceptable;
    return acceptable ? text : "";
}

const char *llk_reader_hex(LlkReader *reader, const char *name, gsize length)
{
    const char *text = llk_reader_text(reader, name);

    return text_if(reader, text, llk_secret_is_valid(text, length));
}

const char *llk_reader_name(LlkReader *reader, const char *name)
{
    const char *text = llk_reader_text(reader, name);

    return text_if(reader, text, llk_name_is_valid(text));
}

JsonArray *llk_reader_array(LlkReader *reader, const char *name, guint min, guint max)
{
    JsonNode *node = find(reader, name, JSON_TYPE_ARRAY);
    JsonArray *array = node != NULL ? json_node_get_array(node) : NULL;

    if (array != NULL && json_array_get_length(array) >= min && json_array_get_length(array) <= max)
        return array;
    reader->ok = FALSE;
    return NULL;
}
