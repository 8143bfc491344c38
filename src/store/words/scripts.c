#include "store/words/scripts.h"

#include <string.h>

#include "store/boards/characters.h"

#define NO_SCRIPT G_UNICODE_SCRIPT_COMMON
/* Fewer are part of a Chinese word, as in "T恤" and "AA制". */
#define LEAST_UNSPACED_LETTERS 3

gboolean llk_is_part_of_speech(const char *text, gsize length)
{
    static const char *const names[] = {"n.",    "v.",    "vt.",  "vi.",  "a.",   "adj.",  "adv.",
                                        "prep.", "pron.", "num.", "art.", "int.", "conj.", "aux."};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (length == strlen(names[i]) && strncmp(text, names[i], length) == 0)
            return TRUE;
    return FALSE;
}

static gboolean is_east_asian(gunichar c)
{
    return c >= 0x80 && g_unichar_isalpha(c) && g_unichar_iswide(c) &&
           g_unichar_get_script(c) != G_UNICODE_SCRIPT_LATIN;
}

/* Of the piece up to the next space. Numbers and "/fəˈnetɪks/" go with what they follow. */
static GUnicodeScript read_piece(const char *start, const char **end)
{
    GUnicodeScript script = NO_SCRIPT;

    for (*end = start; **end != '\0' && llk_folded_at(*end) != ' '; *end = g_utf8_next_char(*end)) {
        const gunichar c = g_utf8_get_char(*end);

        if (is_east_asian(c))
            script = G_UNICODE_SCRIPT_HAN;
        else if (script == NO_SCRIPT && g_unichar_isalpha(c) && *start != '/' && *start != '[')
            script = g_unichar_get_script(c);
    }
    return script;
}

/* As in "apple苹果" and "hot dog热狗". */
static const char *find_unspaced_change(const char *piece)
{
    const char *at = piece;

    while (g_ascii_isalpha(*at))
        at++;
    return at - piece >= LEAST_UNSPACED_LETTERS && is_east_asian(g_utf8_get_char(at)) ? at : NULL;
}

static gboolean is_divider(gunichar c, const char *dividers)
{
    return c == U'→' || (c < 0x80 && strchr(dividers, (int)c) != NULL);
}

/* A piece such as "dog,热狗" has a better divider than the space before it. */
static gboolean has_inner_divider(const char *piece)
{
    for (const char *at = piece; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar c = llk_folded_at(at);

        if (c == ' ' || is_east_asian(g_utf8_get_char(at)))
            break;
        if (is_divider(c, ",;:=|"))
            return TRUE;
        if (c == '-' && is_east_asian(g_utf8_get_char(g_utf8_next_char(at))))
            return TRUE;
    }
    return FALSE;
}

const char *llk_scripts_find_change(const char *line, const char *from)
{
    GUnicodeScript first = NO_SCRIPT;
    const char *part_of_speech = NULL;
    const char *end = NULL;
    gboolean follows_divider = FALSE;

    for (const char *at = llk_skip_spaces(line); *at != '\0'; at = llk_skip_spaces(end)) {
        const GUnicodeScript script = read_piece(at, &end);
        const char *unspaced = first != G_UNICODE_SCRIPT_HAN ? find_unspaced_change(at) : NULL;

        if (at >= from && unspaced != NULL)
            return unspaced;
        if (at >= from && first != NO_SCRIPT && script != NO_SCRIPT && script != first) {
            if (follows_divider || (script == G_UNICODE_SCRIPT_HAN && has_inner_divider(at)))
                return NULL;
            return part_of_speech != NULL ? part_of_speech : at;
        }
        follows_divider = is_divider(llk_folded_at(g_utf8_prev_char(end)), ",;:=|->");
        if (first == NO_SCRIPT)
            first = script;
        else if (!llk_is_part_of_speech(at, (gsize)(end - at)))
            part_of_speech = NULL;
        else if (part_of_speech == NULL && at >= from)
            part_of_speech = at;
    }
    return NULL;
}
