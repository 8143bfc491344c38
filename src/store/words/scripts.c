#include "store/words/scripts.h"

#include <string.h>

#include "store/words/brackets.h"

#define MAX_LABEL_LETTERS 6

gboolean llk_is_part_of_speech(const char *text, gsize length)
{
    static const char *const names[] = {
        "n.",   "v.",   "vt.",  "vi.",   "a.",   "adj.",    "adv.",  "ad.",  "prep.", "pron.",
        "num.", "art.", "int.", "conj.", "aux.", "interj.", "excl.", "det.", "abbr.", "phr.",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (length == strlen(names[i]) && strncmp(text, names[i], length) == 0)
            return TRUE;
    return FALSE;
}

const char *llk_skip_part_of_speech(const char *at)
{
    const gboolean is_bracketed = *at == '(';
    char label[MAX_LABEL_LETTERS + 1];
    gsize length = 0;

    for (at += is_bracketed; length < MAX_LABEL_LETTERS && g_ascii_islower(*at); at++)
        label[length++] = *at;
    label[length] = '.';
    if (*at != '.' && *at != '&' && !is_bracketed)
        return NULL;
    at += *at == '.';
    if (is_bracketed ? *at != ')' || (length == 1 && *label == 'a') : *at == 'm' && at[1] == '.')
        return NULL;
    return llk_is_part_of_speech(label, length + 1) ? at + is_bracketed : NULL;
}

gboolean llk_script_has_part_of_speech(const char *text)
{
    for (const char *at = text; *at != '\0'; at++)
        if ((at == text || at[-1] == ' ') && llk_skip_part_of_speech(at) != NULL)
            return TRUE;
    return FALSE;
}

GUnicodeScript llk_script_get(gunichar c)
{
    if (c < 0x80)
        return g_ascii_isalpha(c) ? G_UNICODE_SCRIPT_LATIN : LLK_NO_SCRIPT;
    if (c >= U'一' && c <= U'鿿')
        return G_UNICODE_SCRIPT_HAN;

    const GUnicodeScript script = g_unichar_isalpha(c) ? g_unichar_get_script(c) : LLK_NO_SCRIPT;

    return script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA
               ? G_UNICODE_SCRIPT_HAN
               : script;
}

gboolean llk_script_is_wide(GUnicodeScript script)
{
    return script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HANGUL;
}

gboolean llk_script_is_east_asian(gunichar c)
{
    return llk_script_is_wide(llk_script_get(c));
}

GUnicodeScript llk_script_of(const char *text)
{
    GUnicodeScript found = LLK_NO_SCRIPT;

    while (*text != '\0') {
        const GUnicodeScript script = llk_script_get(g_utf8_get_char(text));
        const char *closed = found != LLK_NO_SCRIPT ? llk_brackets_skip(text) : NULL;

        if (script != LLK_NO_SCRIPT && script != G_UNICODE_SCRIPT_LATIN)
            return script;
        found = script != LLK_NO_SCRIPT ? script : found;
        text = closed != NULL ? closed : g_utf8_next_char(text);
    }
    return found;
}
