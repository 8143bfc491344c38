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
} LlkReader;

LlkReader llk_reader_of(JsonObject *object);
LlkReader llk_reader_of_element(JsonArray *array, guint index);
LlkReader llk_reader_of_member(LlkReader *reader, const char *name);
gboolean llk_reader_has(const LlkReader *reader, const char *name);

int llk_reader_int(LlkReader *reader, const char *name, int min, int max);
gboolean llk_reader_flag(LlkReader *reader, const char *name); /* FALSE when missing */
const char *llk_reader_text(LlkReader *reader, const char *name);
const char *llk_reader_hex(LlkReader *reader, const char *name, gsize length);
const char *llk_reader_name(LlkReader *reader, const char *name); /* as name.h allows */
JsonArray *llk_reader_array(LlkReader *reader, const char *name, guint min,
                            guint max); /* or NULL */

/* Leaves a false one out. */
void llk_message_set_flag(JsonObject *message, const char *name, gboolean value);
