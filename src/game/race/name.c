#include "game/race/name.h"

#include <string.h>

#define BLACK_FLAG 0x1f3f4
#define KEYCAP 0x20e3
/* A region's flag, such as Scotland's, is spelt in these after a black one. */
#define MAX_TAGS 7

typedef enum {
    KIND_LETTER, /* or anything else that is seen by itself, also one that GLib has yet to learn */
    KIND_SPACE,
    KIND_MARK,
    KIND_JOINER,
    KIND_SELECTOR,
    KIND_TAG,
    KIND_UNWANTED,
} Kind;

static gboolean is_control(gunichar c)
{
    return c < 0x20 || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) ||
           (c >= 0x2066 && c <= 0x2069);
}

static Kind classify(gunichar c)
{
    /* What a character's category does not tell. The first that fits counts. */
    static const struct {
        gunichar first;
        gunichar last;
        Kind kind;
    } ranges[] = {
        {0x115f, 0x1160, KIND_SPACE}, /* Hangul fillers */
        {0x3164, 0x3164, KIND_SPACE},
        {0xffa0, 0xffa0, KIND_SPACE},
        {0x2800, 0x2800, KIND_SPACE},   /* the braille blank */
        {0x1d159, 0x1d159, KIND_SPACE}, /* the null notehead */
        {0x180e, 0x180e, KIND_JOINER},  /* Mongolian's */
        {0x200c, 0x200d, KIND_JOINER},
        {0x180b, 0x180f, KIND_SELECTOR},
        {0xfe00, 0xfe0f, KIND_SELECTOR},
        {0xe0100, 0xe01ef, KIND_SELECTOR},
        {0xe0020, 0xe007f, KIND_TAG},
        {KEYCAP, KEYCAP, KIND_MARK},
        /* Never drawn. */
        {0x34f, 0x34f, KIND_UNWANTED},
        {0x17b4, 0x17b5, KIND_UNWANTED},
        {0x2065, 0x2065, KIND_UNWANTED},
        {0xfff0, 0xfffc, KIND_UNWANTED},
        {0x13430, 0x13446, KIND_UNWANTED},
        {0xe0000, 0xe0fff, KIND_UNWANTED},
        /* As wide or tall as several letters: long dashes, Javanese ornaments, whole phrases of
         * Arabic, and cuneiform. */
        {0x2e3a, 0x2e3b, KIND_UNWANTED},
        {0xa9c1, 0xa9c5, KIND_UNWANTED},
        {0xfdfd, 0xfdfd, KIND_UNWANTED},
        {0x12000, 0x1254f, KIND_UNWANTED},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(ranges); i++)
        if (c >= ranges[i].first && c <= ranges[i].last)
            return ranges[i].kind;
    if (is_control(c) || g_unichar_isspace(c))
        return KIND_SPACE;
    if (g_unichar_type(c) == G_UNICODE_FORMAT || g_unichar_type(c) == G_UNICODE_ENCLOSING_MARK)
        return KIND_UNWANTED;
    return g_unichar_ismark(c) ? KIND_MARK : KIND_LETTER;
}

/* How many marks real words put above and below one letter. */
static int get_tallest_stack(GUnicodeScript script)
{
    switch (script) {
    case G_UNICODE_SCRIPT_TIBETAN:
    case G_UNICODE_SCRIPT_MYANMAR:
        return 5;
    case G_UNICODE_SCRIPT_HEBREW:
    case G_UNICODE_SCRIPT_KHMER:
        return 4;
    case G_UNICODE_SCRIPT_LATIN:
    case G_UNICODE_SCRIPT_CYRILLIC:
    case G_UNICODE_SCRIPT_HAN:
    case G_UNICODE_SCRIPT_THAI:
    case G_UNICODE_SCRIPT_COMMON:
        return 2;
    default:
        return 3;
    }
}

/* `letter` is followed by `count` characters that belong to it. */
static gboolean can_carry(const gunichar *letter, int count, gunichar mark)
{
    const GUnicodeScript script = g_unichar_get_script(*letter);
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    int stack = (int)g_unichar_fully_decompose(*letter, FALSE, parts, G_N_ELEMENTS(parts)) - 1;

    if (g_unichar_get_script(mark) != G_UNICODE_SCRIPT_INHERITED &&
        g_unichar_get_script(mark) != script)
        return FALSE;
    for (int i = 1; i <= count; i++) {
        if (letter[i] == mark)
            return FALSE;
        stack +=
            classify(letter[i]) == KIND_MARK && g_unichar_type(letter[i]) != G_UNICODE_SPACING_MARK;
    }
    return g_unichar_type(mark) == G_UNICODE_SPACING_MARK || stack < get_tallest_stack(script);
}

static gboolean can_follow(const gunichar *kept, int count, gunichar c)
{
    const Kind last = count > 0 ? classify(kept[count - 1]) : KIND_SPACE;
    const Kind kind = classify(c);
    int letter = count - 1;

    if (last == KIND_SPACE)
        return kind == KIND_LETTER && !g_unichar_iszerowidth(c);
    while (classify(kept[letter]) != KIND_LETTER)
        letter--;
    switch (kind) {
    case KIND_MARK:
        return can_carry(kept + letter, count - 1 - letter, c);
    case KIND_JOINER:
        return last != KIND_JOINER && kept[letter] >= 0x80;
    case KIND_SELECTOR:
        return last == KIND_LETTER && !g_ascii_isalpha(MIN(kept[letter], 0x7f));
    case KIND_TAG:
        return kept[letter] == BLACK_FLAG && count - letter <= MAX_TAGS;
    default:
        return kind != KIND_UNWANTED;
    }
}

static gboolean is_half_a_flag(gunichar c)
{
    return g_unichar_break_type(c) == G_UNICODE_BREAK_REGIONAL_INDICATOR;
}

/* Whether a cut before that character would split a letter from its marks, or an emoji. */
static gboolean is_attached(const gunichar *kept, int index)
{
    int halves = 0;

    while (halves <= index && is_half_a_flag(kept[index - halves]))
        halves++;
    if (classify(kept[index]) != KIND_LETTER)
        return classify(kept[index]) != KIND_SPACE;
    return kept[index - 1] == 0x200d || (halves > 0 && halves % 2 == 0) ||
           g_unichar_break_type(kept[index]) == G_UNICODE_BREAK_EMOJI_MODIFIER;
}

static void clean(char name[LLK_PLAYER_NAME_SIZE], const char *text, int limit)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gunichar kept[LLK_MAX_NAME_CHARS + 1] = {0};
    int count = 0;

    for (const char *at = valid; *at != '\0' && count <= limit; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);

        if (can_follow(kept, count, c))
            kept[count++] = classify(c) == KIND_SPACE ? ' ' : c;
    }
    if (count > limit) {
        for (count = limit; count > 0 && is_attached(kept, count);)
            count--;
        count = count > 0 ? count : limit;
    }
    if (count > 0 && kept[count - 1] == ' ')
        count--;
    memset(name, 0, LLK_PLAYER_NAME_SIZE);
    for (int i = 0; i < count; i++)
        name += g_unichar_to_utf8(kept[i], name);
}

void llk_name_clean(char name[LLK_PLAYER_NAME_SIZE], const char *text)
{
    clean(name, text, LLK_MAX_NAME_CHARS);
}

void llk_name_number(char name[LLK_PLAYER_NAME_SIZE], const char *text, int number)
{
    g_autofree char *ending = g_strdup_printf(" %d", number);

    clean(name, text, LLK_MAX_NAME_CHARS - (int)strlen(ending));
    g_strlcat(name, ending, LLK_PLAYER_NAME_SIZE);
}

gboolean llk_name_is_valid(const char *text)
{
    if (!g_utf8_validate(text, -1, NULL) || g_utf8_strlen(text, -1) > LLK_MAX_NAME_CHARS)
        return FALSE;
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at))
        if (is_control(g_utf8_get_char(at)))
            return FALSE;
    return TRUE;
}

char *llk_name_dup_key(const char *name)
{
    g_autofree char *plain = g_utf8_normalize(name, -1, G_NORMALIZE_NFKD);
    g_autofree char *folded = g_utf8_casefold(plain, -1);
    g_autoptr(GString) seen = g_string_new(NULL);

    for (const char *at = folded; *at != '\0'; at = g_utf8_next_char(at)) {
        const Kind kind = classify(g_utf8_get_char(at));

        if (kind == KIND_LETTER || kind == KIND_MARK)
            g_string_append_unichar(seen, g_utf8_get_char(at));
    }
    return g_utf8_normalize(seen->str, -1, G_NORMALIZE_NFKD);
}

gboolean llk_names_are_alike(const char *name, const char *other)
{
    g_autofree char *key = llk_name_dup_key(name);
    g_autofree char *other_key = llk_name_dup_key(other);

    return *name != '\0' && g_str_equal(key, other_key);
}
