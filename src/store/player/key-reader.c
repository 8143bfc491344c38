#include "store/player/key-reader.h"

#include "core/slide.h"
#include "store/player/envelope.h"

void llk_key_reader_require(LlkKeyReader *reader, gboolean condition, const char *key)
{
    if (!condition && reader->error == NULL)
        g_set_error(&reader->error, LLK_ENVELOPE_ERROR, LLK_ENVELOPE_ERROR_DAMAGED,
                    "bad %s in [%s]", key, reader->group);
}

static char *read_string(LlkKeyReader *reader, const char *key)
{
    char *text = g_key_file_get_string(reader->file, reader->group, key, NULL);

    llk_key_reader_require(reader, text != NULL, key);
    return text != NULL ? text : g_strdup("");
}

int llk_key_reader_int(LlkKeyReader *reader, const char *key, int min, int max)
{
    g_autofree char *text = read_string(reader, key);
    gint64 value = min;

    llk_key_reader_require(reader, g_ascii_string_to_signed(text, 10, min, max, &value, NULL), key);
    return (int)value;
}

gboolean llk_key_reader_boolean(LlkKeyReader *reader, const char *key)
{
    return llk_key_reader_choice(reader, key, (const char *const[]){"false", "true", NULL});
}

LlkSlide llk_key_reader_slide(LlkKeyReader *reader, const char *key)
{
    g_autofree char *text = read_string(reader, key);
    LlkSlide slide = LLK_SLIDE_NONE;

    llk_key_reader_require(reader, llk_slide_parse(text, &slide), key);
    return slide;
}

int llk_key_reader_choice(LlkKeyReader *reader, const char *key, const char *const *names)
{
    g_autofree char *text = read_string(reader, key);

    for (int i = 0; names[i] != NULL; i++)
        if (g_str_equal(text, names[i]))
            return i;
    llk_key_reader_require(reader, FALSE, key);
    return 0;
}

void llk_key_reader_text(LlkKeyReader *reader, const char *key, char *buffer, gsize size)
{
    g_autofree char *text = read_string(reader, key);

    llk_key_reader_require(reader, g_strlcpy(buffer, text, size) < size, key);
}

gboolean llk_key_reader_finish(LlkKeyReader *reader, GError **error)
{
    if (reader->error == NULL)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&reader->error));
    return FALSE;
}
