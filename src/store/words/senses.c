#include "store/words/senses.h"

#include <string.h>

#include "store/boards/characters.h"
#include "store/words/scripts.h"

#define MAX_LABEL_LETTERS 6
#define MAX_NUMBER_DIGITS 2

const char *llk_sense_skip_brackets(const char *at)
{
    int depth = 0;

    do {
        const GUnicodeType type = g_unichar_type(g_utf8_get_char(at));

        depth += (type == G_UNICODE_OPEN_PUNCTUATION) - (type == G_UNICODE_CLOSE_PUNCTUATION);
        if (depth < 0 || (depth == 0 && type != G_UNICODE_CLOSE_PUNCTUATION))
            return NULL;
        at = g_utf8_next_char(at);
    } while (depth > 0 && *at != '\0');
    return at;
}

static gunichar get_before(const char *text, const char *at)
{
    return at > text ? llk_folded_at(g_utf8_prev_char(at)) : ' ';
}

static gboolean is_han(gunichar c)
{
    return c >= 0x80 && g_unichar_get_script(c) == G_UNICODE_SCRIPT_HAN;
}

/* These return where what starts at `at` ends, or NULL if no such thing starts there. */

static const char *skip_label(const char *at)
{
    gsize length = 0;

    while (length < MAX_LABEL_LETTERS && g_ascii_isalpha(at[length]))
        length++;
    /* Not the start of "a.m.". */
    if (at[length] != '.' || (g_ascii_isalpha(at[length + 1]) && at[length + 2] == '.') ||
        !llk_is_part_of_speech(at, length + 1))
        return NULL;
    return at + length + 1 + (at[length + 1] == '&');
}

static const char *skip_number(const char *at)
{
    const gboolean is_bracketed = llk_folded_at(at) == '(';
    int digits = 0;

    for (at = is_bracketed ? g_utf8_next_char(at) : at; g_ascii_isdigit(*at); at++)
        digits++;

    const gunichar mark = llk_folded_at(at);

    if (digits == 0 || digits > MAX_NUMBER_DIGITS ||
        !(mark == ')' || (!is_bracketed && (mark == '.' || g_utf8_get_char(at) == U'、'))))
        return NULL;
    at = g_utf8_next_char(at);
    return *at == '\0' || g_ascii_isdigit(*at) ? NULL : at;
}

static const char *skip_firm_break(const char *text, const char *at)
{
    const gunichar c = llk_folded_at(at);

    if (c == ';' || c == '|' || c == U'•' || (c >= U'①' && c <= U'⒛') || (c >= U'❶' && c <= U'➓'))
        return g_utf8_next_char(at);
    if (c != '(' && !g_ascii_isalnum(*at))
        return NULL;

    const gunichar before = get_before(text, at);

    if (!is_han(before) && (g_unichar_isalnum(before) || before == '\'' || before == '-'))
        return NULL;
    return g_ascii_isalpha(*at) ? skip_label(at) : skip_number(at);
}

static const char *skip_loose_break(const char *text, const char *at)
{
    const gunichar c = llk_folded_at(at);
    const char *next = g_utf8_next_char(at);

    if (c == ',' || c == '/' || c == U'،')
        return g_unichar_isdigit(get_before(text, at)) && g_unichar_isdigit(g_utf8_get_char(next))
                   ? NULL
                   : next;
    return c == ' ' && is_han(get_before(text, at)) && is_han(g_utf8_get_char(next)) ? next : NULL;
}

/* Over spaces and breaks. */
static const char *skip_gap(const char *text, const char *at, gboolean *is_firm)
{
    while (*(at = llk_skip_spaces(at)) != '\0') {
        const char *firm = skip_firm_break(text, at);
        const char *end = firm != NULL ? firm : skip_loose_break(text, at);

        if (end == NULL)
            break;
        *is_firm |= firm != NULL;
        at = end;
    }
    return at;
}

gboolean llk_sense_next(const char *text, LlkSense *sense)
{
    gboolean is_firm = FALSE;
    const char *at = skip_gap(text, sense->end, &is_firm);

    if (*at == '\0')
        return FALSE;
    sense->start = at;
    do {
        const char *bracketed = llk_sense_skip_brackets(at);
        const gboolean is_space = llk_folded_at(at) == ' ';

        at = bracketed != NULL ? bracketed : g_utf8_next_char(at);
        if (!is_space)
            sense->end = at;
    } while (*at != '\0' && skip_firm_break(text, at) == NULL &&
             skip_loose_break(text, at) == NULL);

    is_firm = FALSE;
    sense->may_go_on = *skip_gap(text, at, &is_firm) != '\0' && !is_firm;
    return TRUE;
}
