#include "net/message.h"

#include "net/json-syntax.h"
#include "net/names.h"

JsonObject *llk_message_new(const char *type)
{
    JsonObject *message = json_object_new();

    json_object_set_string_member(message, "type", type);
    return message;
}

JsonObject *llk_message_parse(const char *text, gsize length)
{
    if (!llk_json_is_safe(text, length))
        return NULL;

    g_autoptr(JsonParser) parser = json_parser_new();

    if (!json_parser_load_from_data(parser, text, (gssize)length, NULL))
        return NULL;

    LlkFields fields = llk_fields_of(json_node_get_object(json_parser_get_root(parser)));

    llk_fields_text(&fields, "type");
    return fields.ok ? json_object_ref(fields.object) : NULL;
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

LlkFields llk_fields_of(JsonObject *object)
{
    return (LlkFields){object, object != NULL};
}

LlkFields llk_fields_of_element(JsonArray *array, guint index)
{
    JsonNode *node = json_array_get_element(array, index);

    return llk_fields_of(JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL);
}

gboolean llk_fields_has(const LlkFields *fields, const char *name)
{
    return fields->object != NULL && json_object_has_member(fields->object, name);
}

static JsonNode *find(LlkFields *fields, const char *name, GType type)
{
    JsonNode *node = fields->object != NULL ? json_object_get_member(fields->object, name) : NULL;

    if (node != NULL && json_node_get_value_type(node) == type)
        return node;
    fields->ok = FALSE;
    return NULL;
}

LlkFields llk_fields_of_member(LlkFields *fields, const char *name)
{
    JsonNode *node = find(fields, name, JSON_TYPE_OBJECT);

    return llk_fields_of(node != NULL ? json_node_get_object(node) : NULL);
}

int llk_fields_int(LlkFields *fields, const char *name, int min, int max)
{
    JsonNode *node = find(fields, name, G_TYPE_INT64);
    const gint64 value = node != NULL ? json_node_get_int(node) : min;

    if (value >= min && value <= max)
        return (int)value;
    fields->ok = FALSE;
    return min;
}

gboolean llk_fields_flag(LlkFields *fields, const char *name)
{
    JsonNode *node = llk_fields_has(fields, name) ? find(fields, name, G_TYPE_BOOLEAN) : NULL;

    return node != NULL && json_node_get_boolean(node);
}

const char *llk_fields_text(LlkFields *fields, const char *name)
{
    JsonNode *node = find(fields, name, G_TYPE_STRING);

    return node != NULL ? json_node_get_string(node) : "";
}

static const char *text_if(LlkFields *fields, const char *text, gboolean acceptable)
{
    fields->ok = fields->ok && acceptable;
    return acceptable ? text : "";
}

const char *llk_fields_hex(LlkFields *fields, const char *name, gsize length)
{
    const char *text = llk_fields_text(fields, name);

    return text_if(fields, text, llk_secret_is_valid(text, length));
}

const char *llk_fields_name(LlkFields *fields, const char *name)
{
    const char *text = llk_fields_text(fields, name);

    return text_if(fields, text, llk_player_name_is_valid(text));
}

JsonArray *llk_fields_array(LlkFields *fields, const char *name, guint min, guint max)
{
    JsonNode *node = find(fields, name, JSON_TYPE_ARRAY);
    JsonArray *array = node != NULL ? json_node_get_array(node) : NULL;

    if (array != NULL && json_array_get_length(array) >= min && json_array_get_length(array) <= max)
        return array;
    fields->ok = FALSE;
    return NULL;
}
