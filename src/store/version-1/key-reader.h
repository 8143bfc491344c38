#pragma once

#include "core/position.h"

/* Reads checked values from one group after another and remembers the first fault, so that a
 * format reads as a list of fields. After a fault, values are still within their range. */
typedef struct {
    GKeyFile *file;
    const char *group;
    GError *error;
} LlkKeyReader;

void llk_key_reader_require(LlkKeyReader *reader, gboolean condition, const char *key);
int llk_key_reader_int(LlkKeyReader *reader, const char *key, int min, int max);
gboolean llk_key_reader_boolean(LlkKeyReader *reader, const char *key);
LlkSlide llk_key_reader_slide(LlkKeyReader *reader, const char *key);

gboolean llk_key_reader_has(const LlkKeyReader *reader, const char *key);
char *llk_key_reader_string(LlkKeyReader *reader, const char *key);

/* A new array of int, from numbers that each end in a semicolon. */
GArray *llk_key_reader_ints(LlkKeyReader *reader, const char *key, int min, int max);

/* The index of the value among NULL-terminated `names`. */
int llk_key_reader_choice(LlkKeyReader *reader, const char *key, const char *const *names);

/* Copies a string that has to fit. */
void llk_key_reader_text(LlkKeyReader *reader, const char *key, char *buffer, gsize size);

/* Returns FALSE and hands the fault over, if there was one. */
gboolean llk_key_reader_finish(LlkKeyReader *reader, GError **error);
