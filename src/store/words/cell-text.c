#include "store/words/cell-text.h"

#include <string.h>

#include "store/words/words.h"

/* Far more than any side holds. Composing a longer run of accents would take quadratic time. */
#define MAX_COMPOSED_BYTES 1000
#define MAX_ENTITY_BYTES 10
#define ZERO_WIDTH_SPACE 0x200B
#define BYTE_ORDER_MARK 0xFEFF

/* These two return where what starts at `text` ends, or NULL if no such thing starts there. */

static const char *read_tag(const char *text, gunichar *c)
{
    static const char *const breaks[] = {"br", "div", "p>", "p ", "li"};
    const char *name = text + 1 + (text[1] == '/');
    const char *end = name + strcspn(name, "<>");

    if (!g_ascii_isalpha(*name) || *end != '>')
        return NULL;
    *c = ZERO_WIDTH_SPACE;
    for (gsize i = 0; i < G_N_ELEMENTS(breaks); i++)
        if (g_ascii_strncasecmp(name, breaks[i], strlen(breaks[i])) == 0)
            *c = ' ';
    return end + 1;
}

static const char *read_entity(const char *text, gunichar *c)
{
    static const struct {
        const char *name;
        gunichar c;
    } named[] = {{"&nbsp;", ' '}, {"&amp;", '&'},  {"&lt;", '<'},
                 {"&gt;", '>'},   {"&quot;", '"'}, {"&apos;", '\''}};

    for (gsize i = 0; i < G_N_ELEMENTS(named); i++) {
        if (strncmp(text, named[i].name, strlen(named[i].name)) == 0) {
            *c = named[i].c;
            return text + strlen(named[i].name);
        }
    }
    if (text[1] != '#')
        return NULL;

    char *end = NULL;
    const gboolean is_hex = text[2] == 'x';
    const guint64 code = g_ascii_strtoull(text + 2 + is_hex, &end, is_hex ? 16 : 10);

    if (*end != ';' || end - text > MAX_ENTITY_BYTES || !g_unichar_validate((gunichar)code))
        return NULL;
    *c = (gunichar)code;
    return end + 1;
}

static const char *read_character(const char *text, gboolean is_html, gunichar *c)
{
    const char *end = NULL;

    *c = g_utf8_get_char(text);
    if (*c == '[' && strncmp(text, "[sound:", strlen("[sound:")) == 0) {
        end = text + 1 + strcspn(text + 1, "[]");
        end = *end == ']' ? end + 1 : NULL;
        *c = end != NULL ? ' ' : *c;
    } else if (is_html && *c == '<') {
        end = read_tag(text, c);
    } else if (is_html && *c == '&') {
        end = read_entity(text, c);
    }
    return end != NULL ? end : g_utf8_next_char(text);
}

char *llk_cell_text_clean(const char *text, gboolean is_html)
{
    g_autoptr(GString) clean = g_string_new(NULL);
    gboolean is_visible = FALSE;
    gboolean needs_space = FALSE;

    while (*text != '\0') {
        gunichar c = 0;

        text = read_character(text, is_html, &c);
        if (g_unichar_isspace(c)) {
            needs_space = clean->len > 0;
        } else if (llk_words_allow_character(c) && c != ZERO_WIDTH_SPACE && c != BYTE_ORDER_MARK) {
            if (needs_space)
                g_string_append_c(clean, ' ');
            g_string_append_unichar(clean, c);
            is_visible |= g_unichar_type(c) != G_UNICODE_FORMAT;
            needs_space = FALSE;
        }
    }
    if (!is_visible)
        return g_strdup("");
    return clean->len > MAX_COMPOSED_BYTES ? g_strdup(clean->str)
                                           : g_utf8_normalize(clean->str, -1, G_NORMALIZE_NFC);
}
