#include "store/json-syntax.h"

#include <string.h>

typedef struct {
    const char *at;
    const char *end;
    int max_nesting;
} Reader;

static gboolean skip_value(Reader *reader, int depth);

static gboolean take(Reader *reader, const char *word)
{
    const gsize length = strlen(word);

    if ((gsize)(reader->end - reader->at) < length || memcmp(reader->at, word, length) != 0)
        return FALSE;
    reader->at += length;
    return TRUE;
}

static gboolean take_any(Reader *reader, const char *characters)
{
    if (reader->at == reader->end || strchr(characters, *reader->at) == NULL)
        return FALSE;
    reader->at++;
    return TRUE;
}

static int take_all(Reader *reader, const char *characters)
{
    int count = 0;

    while (take_any(reader, characters))
        count++;
    return count;
}

static gboolean take_mark(Reader *reader, const char *mark)
{
    take_all(reader, " \t\r\n");
    return take(reader, mark);
}

/* The four digits after \u, or 0. */
static int take_code_unit(Reader *reader)
{
    int unit = 0;

    for (int i = 0; i < 4; i++) {
        if (reader->at == reader->end || !g_ascii_isxdigit(*reader->at))
            return 0;
        unit = unit * 16 + g_ascii_xdigit_value(*reader->at++);
    }
    return unit;
}

static gboolean skip_escape(Reader *reader)
{
    enum {
        HALF = 0xfc00,
        HIGH = 0xd800,
        LOW = 0xdc00,
    };

    if (!take(reader, "u"))
        return take_any(reader, "\"\\/bfnrt");

    const int unit = take_code_unit(reader);

    if ((unit & HALF) == HIGH)
        return take(reader, "\\u") && (take_code_unit(reader) & HALF) == LOW;
    return unit != 0 && (unit & HALF) != LOW;
}

/* After its opening quote. */
static gboolean skip_string(Reader *reader)
{
    while (reader->at < reader->end) {
        const guchar c = (guchar)*reader->at++;

        if (c == '"')
            return TRUE;
        if (c < ' ' || (c == '\\' && !skip_escape(reader)))
            return FALSE;
    }
    return FALSE;
}

static gboolean skip_number(Reader *reader)
{
    static const char digits[] = "0123456789";
    enum {
        MAX_DIGITS = 18, /* fits in 64 bits */
    };

    take(reader, "-");
    if (!take(reader, "0")) {
        const int count = take_all(reader, digits);

        if (count == 0 || count > MAX_DIGITS)
            return FALSE;
    }
    if (take(reader, ".") && take_all(reader, digits) == 0)
        return FALSE;
    if (!take_any(reader, "eE"))
        return TRUE;
    take_any(reader, "+-");
    return take_all(reader, digits) > 0;
}

/* After the opening bracket. */
static gboolean skip_items(Reader *reader, gboolean named, int depth)
{
    const char *closing = named ? "}" : "]";

    if (depth > reader->max_nesting)
        return FALSE;
    if (take_mark(reader, closing))
        return TRUE;
    do {
        if (named && !(take_mark(reader, "\"") && skip_string(reader) && take_mark(reader, ":")))
            return FALSE;
        if (!skip_value(reader, depth))
            return FALSE;
    } while (take_mark(reader, ","));
    return take_mark(reader, closing);
}

static gboolean skip_value(Reader *reader, int depth)
{
    if (take_mark(reader, "\""))
        return skip_string(reader);
    if (take(reader, "{"))
        return skip_items(reader, TRUE, depth + 1);
    if (take(reader, "["))
        return skip_items(reader, FALSE, depth + 1);
    return take(reader, "true") || take(reader, "false") || take(reader, "null") ||
           skip_number(reader);
}

gboolean llk_json_skip_value(const char **text, const char *end, int max_nesting)
{
    Reader reader = {*text, end, max_nesting};
    const gboolean is_sound = skip_value(&reader, 0);

    if (is_sound)
        take_all(&reader, " \t\r\n");
    *text = reader.at;
    return is_sound;
}
