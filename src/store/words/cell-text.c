#include "store/words/cell-text.h"

#include <libxml/HTMLparser.h>
#include <string.h>

#include "store/words/words.h"

/* Far more than any side holds. Composing a longer run of accents would take quadratic time. */
#define MAX_COMPOSED_BYTES 1000
#define MAX_ENTITY_BYTES 10
#define ZERO_WIDTH_SPACE 0x200B
#define BYTE_ORDER_MARK 0xFEFF

/* These return where what starts at `text` ends, or NULL if no such thing starts there. */

static gboolean is_one_of(const char *name, const char *const *tags)
{
    for (; *tags != NULL; tags++)
        if (g_ascii_strncasecmp(name, *tags, strlen(*tags)) == 0 &&
            !g_ascii_isalnum(name[strlen(*tags)]))
            return TRUE;
    return FALSE;
}

static const char *read_tag(const char *text, gunichar *c)
{
    static const char *const breaks[] = {"br", "div", "p", "li", "hr", "td", "tr", NULL};
    static const char *const unseen[] = {"rt", "rp", "style", "script", NULL};
    const char *name = text + 1 + (text[1] == '/');
    const char *end = name + strcspn(name, "<>");

    if ((!g_ascii_isalpha(*name) && *name != '!') || *end != '>')
        return NULL;
    *c = is_one_of(name, breaks) ? ' ' : ZERO_WIDTH_SPACE;
    return text[1] != '/' && is_one_of(name, unseen) ? end + strcspn(end, "<") : end + 1;
}

static const char *read_named_entity(const char *text, gunichar *c)
{
    char name[MAX_ENTITY_BYTES + 1] = "";
    gsize length = 0;

    for (text++; length < MAX_ENTITY_BYTES && g_ascii_isalnum(*text); text++)
        name[length++] = *text;

    /* libxml2 2.14 deprecates its table, and offers only a whole parser instead. */
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    const htmlEntityDesc *entity = *text == ';' ? htmlEntityLookup((const xmlChar *)name) : NULL;
    G_GNUC_END_IGNORE_DEPRECATIONS

    if (entity == NULL)
        return NULL;
    *c = entity->value;
    return text + 1;
}

static const char *read_entity(const char *text, gunichar *c)
{
    if (text[1] != '#')
        return read_named_entity(text, c);

    char *end = NULL;
    const gboolean is_hex = text[2] == 'x';
    const guint64 code = g_ascii_strtoull(text + 2 + is_hex, &end, is_hex ? 16 : 10);

    if (*end != ';' || end - text > MAX_ENTITY_BYTES || !g_unichar_validate((gunichar)code))
        return NULL;
    *c = (gunichar)code;
    return end + 1;
}

const char *llk_cell_text_skip_entity(const char *text)
{
    gunichar c = 0;

    return read_entity(text, &c);
}

/* Of "{{c1::answer::hint}}", only the answer is text. */
static const char *read_cloze_mark(const char *text, int *depth)
{
    if (g_str_has_prefix(text, "{{c") && g_ascii_isdigit(text[3])) {
        text += 3 + strspn(text + 3, "0123456789");
        *depth += g_str_has_prefix(text, "::");
        return g_str_has_prefix(text, "::") ? text + 2 : NULL;
    }
    if (*depth > 0 && g_str_has_prefix(text, "::"))
        return text + strcspn(text, "}");
    if (*depth == 0 || !g_str_has_prefix(text, "}}"))
        return NULL;
    (*depth)--;
    return text + 2;
}

void llk_cell_text_part_cloze(char **front, char **back)
{
    const char *start = strstr(*front, "{{c");
    int depth = 0;
    const char *end =
        start != NULL && read_cloze_mark(start, &depth) != NULL ? strstr(start, "}}") : NULL;

    if (end == NULL)
        return;

    g_autofree char *whole = *front;

    end += strlen("}}");
    g_free(*back);
    *back = g_strdup_printf("%.*s…%s", (int)(start - whole), whole, end);
    *front = g_strndup(start, (gsize)(end - start));
}

/* Whether composing leaves it alone. Asking GLib takes longer than all the rest of reading. */
static gboolean is_settled(gunichar c)
{
    return c < 0x300 || (c >= U'Ѐ' && c <= U'џ') || (c >= U'ぁ' && c <= U'ゖ') ||
           (c >= U'ァ' && c <= U'鿿') || (c >= U'가' && c <= U'힣') || (c >= U'！' && c <= U'～');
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
    g_autoptr(GString) clean = g_string_sized_new(strlen(text));
    gboolean is_visible = FALSE;
    gboolean is_composed = TRUE;
    gboolean needs_space = FALSE;
    int cloze_depth = 0;

    while (*text != '\0') {
        const char *mark_end =
            *text == '{' || cloze_depth > 0 ? read_cloze_mark(text, &cloze_depth) : NULL;
        gunichar c = 0;

        text = mark_end != NULL ? mark_end : read_character(text, is_html, &c);
        if (g_unichar_isspace(c)) {
            needs_space = clean->len > 0;
        } else if (llk_words_allow_character(c) && c != ZERO_WIDTH_SPACE && c != BYTE_ORDER_MARK) {
            if (needs_space)
                g_string_append_c(clean, ' ');
            if (c < 0x80)
                g_string_append_c(clean, (char)c);
            else
                g_string_append_unichar(clean, c);
            is_visible = is_visible || g_unichar_type(c) != G_UNICODE_FORMAT;
            is_composed &= is_settled(c);
            needs_space = FALSE;
        }
    }
    if (!is_visible)
        return g_strdup("");
    return is_composed || clean->len > MAX_COMPOSED_BYTES
               ? g_string_free(g_steal_pointer(&clean), FALSE)
               : g_utf8_normalize(clean->str, -1, G_NORMALIZE_NFC);
}
