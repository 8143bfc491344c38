#include "store/version-1/key-reader.h"

#include <string.h>

#include "core/slide.h"
#include "store/version-1/envelope.h"

void llk_key_reader_require(LlkKeyReader *reader, gboolean condition, const char *key)
{
    if (!condition && reader->error == NULL)
        g_set_error(&reader->error, LLK_ENVELOPE_ERROR, LLK_ENVELOPE_ERROR_DAMAGED,
                    "bad %s in [%s]", key, reader->group);
}

/* As written. GKeyFile's own unescaping warns, and so can abort, on bad input. */
static char *read_value(LlkKeyReader *reader, const char *key)
{
    char *text = g_key_file_get_value(reader->file, reader->group, key, NULL);

    llk_key_reader_require(reader, text != NULL, key);
    return text != NULL ? text : g_strdup("");
}

static gboolean has_valid_escapes(const char *text)
{
    for (const char *at = strchr(text, '\\'); at != NULL; at = strchr(at + 2, '\\'))
        if (at[1] == '\0' || strchr("sntr\\", at[1]) == NULL)
            return FALSE;
    return TRUE;
}

gboolean llk_key_reader_has(const LlkKeyReader *reader, const char *key)
{
    return g_key_file_has_key(reader->file, reader->group, key, NULL);
}

char *llk_key_reader_string(LlkKeyReader *reader, const char *key)
{
    g_autofree char *value = read_value(reader, key);
    char *text = has_valid_escapes(value)
                     ? g_key_file_get_string(reader->file, reader->group, key, NULL)
                     : NULL;

    llk_key_reader_require(reader, text != NULL, key);
    return text != NULL ? text : g_strdup("");
}

static int parse_int(LlkKeyReader *reader, const char *key, const char *text, int min, int max)
{
    gint64 value = min;

    llk_key_reader_require(reader, g_ascii_string_to_signed(text, 10, min, max, &value, NULL), key);
    return (int)value;
}

GArray *llk_key_reader_ints(LlkKeyReader *reader, const char *key, int min, int max)
{
    g_autofree char *text = read_value(reader, key);
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));
    char *item = text;

    for (char *end = strchr(item, ';'); end != NULL; end = strchr(item, ';')) {
        *end = '\0';

        const int number = parse_int(reader, key, item, min, max);
        g_array_append_val(numbers, number);
        item = end + 1;
    }
    llk_key_reader_require(reader, *item == '\0', key);
    return numbers;
}

int llk_key_reader_int(LlkKeyReader *reader, const char *key, int min, int max)
{
    g_autofree char *text = read_value(reader, key);

    return parse_int(reader, key, text, min, max);
}

gboolean llk_key_reader_boolean(LlkKeyReader *reader, const char *key)
{
    return llk_key_reader_choice(reader, key, (const char *const[]){"false", "true", NULL});
}

LlkSlide llk_key_reader_slide(LlkKeyReader *reader, const char *key)
{
    g_autofree char *text = read_value(reader, key);
    LlkSlide slide = LLK_SLIDE_NONE;

    llk_key_reader_require(reader, llk_slide_parse(text, &slide), key);
    return slide;
}

int llk_key_reader_choice(LlkKeyReader *reader, const char *key, const char *const *names)
{
    g_autofree char *text = read_value(reader, key);

    for (int i = 0; names[i] != NULL; i++)
        if (g_str_equal(text, names[i]))
            return i;
    llk_key_reader_require(reader, FALSE, key);
    return 0;
}

void llk_key_reader_text(LlkKeyReader *reader, const char *key, char *buffer, gsize size)
{
    g_autofree char *text = llk_key_reader_string(reader, key);

    llk_key_reader_require(reader, g_strlcpy(buffer, text, size) < size, key);
}

gboolean llk_key_reader_finish(LlkKeyReader *reader, GError **error)
{
    if (reader->error == NULL)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&reader->error));
    return FALSE;
}
