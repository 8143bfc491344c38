#pragma once

#include <json-glib/json-glib.h>

/* A message is a JSON object whose "type" is a string. */
JsonObject *llk_message_new(const char *type);
JsonObject *llk_message_parse(const char *text, gsize length); /* NULL if it is none */
char *llk_message_format(JsonObject *message);                 /* with its line feed */
gboolean llk_message_is(JsonObject *message, const char *type);

/* Reads a stranger's object. A member that is missing, of another type or out of range clears `ok`
 * and reads as something harmless, so a caller reads everything and then checks once. */
typedef struct {
    JsonObject *object;
    gboolean ok;
} LlkFields;

LlkFields llk_fields_of(JsonObject *object);
LlkFields llk_fields_of_element(JsonArray *array, guint index);
LlkFields llk_fields_of_member(LlkFields *fields, const char *name);
gboolean llk_fields_has(const LlkFields *fields, const char *name);

int llk_fields_int(LlkFields *fields, const char *name, int min, int max);
gboolean llk_fields_flag(LlkFields *fields, const char *name); /* FALSE when missing */
const char *llk_fields_text(LlkFields *fields, const char *name);
const char *llk_fields_hex(LlkFields *fields, const char *name, gsize length);
const char *llk_fields_name(LlkFields *fields, const char *name); /* as names.h allows */
JsonArray *llk_fields_array(LlkFields *fields, const char *name, guint min,
                            guint max); /* or NULL */

/* Leaves a false one out. */
void llk_message_set_flag(JsonObject *message, const char *name, gboolean value);
