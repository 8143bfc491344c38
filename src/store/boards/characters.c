#include "store/boards/characters.h"

#include <string.h>

#define FULL_WIDTH_FIRST 0xFF01
#define FULL_WIDTH_LAST 0xFF5E

gunichar llk_fold_character(gunichar c)
{
    if (c < 0x80)
        return c;
    if (c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST)
        return c - FULL_WIDTH_FIRST + '!';

    switch (c) {
    case U'。':
    case U'｡':
        return '.';
    case U'、':
    case U'､':
        return ',';
    case U'“':
    case U'”':
        return '"';
    case U'‐':
    case U'‑':
    case U'–':
    case U'—':
    case U'−':
        return '-';
    case U'×':
        return 'X';
    default:
        return g_unichar_isspace(c) ? ' ' : c;
    }
}

static gboolean is_invisible(gunichar c)
{
    return c >= 0x80 && g_unichar_type(c) == G_UNICODE_FORMAT;
}

char *llk_fold(const char *text)
{
    char *folded = g_malloc(strlen(text) + 1);
    char *end = folded;

    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar c = llk_folded_at(text);

        if (!is_invisible(c))
            end += g_unichar_to_utf8(c, end);
    }
    *end = '\0';
    return folded;
}

const char *llk_skip_spaces(const char *text)
{
    while (llk_folded_at(text) == ' ')
        text = g_utf8_next_char(text);
    return text;
}

const char *llk_skip_gaps(const char *text)
{
    while (llk_is_gap(llk_folded_at(text)) || is_invisible(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

/* Between plain quotes, curly ones are only text. */
static gboolean closes(const char *opening, const char *text)
{
    return *opening == '"' ? *text == '"' : llk_folded_at(text) == '"';
}

const char *llk_skip_quoted(const char *text)
{
    if (llk_folded_at(text) != '"')
        return NULL;

    for (const char *at = g_utf8_next_char(text); *at != '\0'; at = g_utf8_next_char(at)) {
        if (!closes(text, at))
            continue;
        at = g_utf8_next_char(at);
        if (!closes(text, at))
            return *at == '\0' || *at == '\n' || llk_is_gap(llk_folded_at(at)) ? at : NULL;
    }
    return NULL;
}

char *llk_unquote(const char *start, const char *end)
{
    const char *closing = g_utf8_prev_char(end);
    GString *content = g_string_new(NULL);

    for (const char *at = g_utf8_next_char(start); at < closing; at = g_utf8_next_char(at)) {
        if (closes(start, at))
            at = g_utf8_next_char(at);
        g_string_append_unichar(content, g_utf8_get_char(at));
    }
    return g_string_free(content, FALSE);
}

int llk_parse_number(const char *text, int maximum)
{
    gint64 number = 0;

    if (!g_ascii_isdigit(*text))
        return -1;
    for (; g_ascii_isdigit(*text); text++) {
        number = number * 10 + g_ascii_digit_value(*text);
        if (number > maximum)
            return -1;
    }
    return *text == '\0' || g_str_equal(text, ".0") || g_str_equal(text, ".00") ? (int)number : -1;
}
